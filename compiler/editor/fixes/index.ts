import { type CodeAction, CodeActionKind, type Range, type TextEdit } from 'vscode-languageserver';
import type { Diagnostic } from '../../core/diagnostics/diagnostics.ts';
import { inFile, type Span, spanAt, spanOf, textOf } from '../../core/diagnostics/source.ts';
import { nearest, suggestionIn } from '../../core/diagnostics/suggest.ts';
import { addTo } from '../../core/flow/origins.ts';
import { diagnosticsOf, forEditor } from '../diagnostics.ts';
import { lineBreakIn, type Place, rangeAt } from '../place.ts';
import { declareName, writeSection } from './declare.ts';
import type { Fix } from './fix.ts';
import { addRows } from './rows.ts';

/** A selection may cover a whole book of them. */
const MOST_FAULTS = 10;

/** A fault may cover more than the word that is misspelt. Some section is always suggested, however far off it is. */
function takeSuggestion({ code, hint }: Diagnostic, span: Span): Fix[] {
  const text = suggestionIn(hint);
  if (text === undefined) return [];
  const isWhole = /^(unknown-section|missing-.*)$/.test(code);
  const words = [
    ...textOf(span).matchAll(isWhole ? /[^"'#§\s](?:.*[^"'\s])?/g : /[\p{L}\p{N}\p{M}_]+(?:-[\p{L}\p{N}\p{M}_]+)*/gu),
  ];
  const typed = nearest(
    text,
    words.map(([word]) => word),
    code !== 'unknown-section',
  );
  const { index } = words.find(([word]) => word === typed) ?? {};
  if (typed === undefined || index === undefined || typed === text || textOf(span).includes('](')) return [];
  const start = span.start + index;
  return [{ title: `Change to "${text}"`, edits: [{ span: spanOf(span.source, start, start + typed.length), text }] }];
}

const links = (span: Span): Fix[] =>
  [`:go[${textOf(span)}]`, `:see[${textOf(span)}]`].map((text) => ({
    title: `Link it: ${text}`,
    edits: [{ span, text }],
  }));

/** The certain one, if there is one, comes first. */
function fixesOf(diagnostic: Diagnostic, cursor: Place): Fix[] {
  const { code, edit, missing } = diagnostic;
  const span = spanAt(cursor.saved, diagnostic);
  const place = { ...cursor, offset: span.start };
  if (code === 'unlinked-reference') return links(span);
  const title = edit?.text.trim() ? `Change to ${edit.text.includes('"') ? edit.text : `"${edit.text}"`}` : 'Remove it';
  return [
    ...(edit
      ? [{ title, edits: [{ span: spanAt(place.saved, edit), text: edit.text }] }]
      : takeSuggestion(diagnostic, span)),
    ...(code === 'unknown-section' ? writeSection(place, span) : []),
    ...(code === 'unknown-variable' || code === 'unknown-name' ? declareName(place, span) : []),
    ...(missing ? addRows(place, missing) : []),
  ];
}

export function fixesAt(place: Place, { start, end }: Range): CodeAction[] {
  const { book, saved } = place;
  const inRange = diagnosticsOf(book).filter(
    ({ file, line, endLine }) => file === saved.file && line - 1 <= end.line && endLine - 1 >= start.line,
  );
  const isUnderCursor = ({ line, column, endColumn }: Diagnostic): boolean =>
    line - 1 === start.line && column - 1 <= start.character && start.character <= endColumn - 1;
  const chosen = [...inRange.filter(isUnderCursor), ...inRange.filter((one) => !isUnderCursor(one))].slice(
    0,
    MOST_FAULTS,
  );
  return chosen.flatMap((diagnostic) =>
    fixesOf(diagnostic, place).map(({ title, edits }, index) => {
      const changes = new Map<string, TextEdit[]>();
      for (const { span, text } of edits) {
        const { file, text: whole } = inFile(span).source;
        addTo(changes, book.uriOf(file), { range: rangeAt(span), newText: text.replaceAll('\n', lineBreakIn(whole)) });
      }
      return {
        title,
        kind: CodeActionKind.QuickFix,
        diagnostics: [forEditor(diagnostic, book)],
        isPreferred: index === 0 && !!diagnostic.edit,
        edit: { changes: Object.fromEntries(changes) },
      };
    }),
  );
}
