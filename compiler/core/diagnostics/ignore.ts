import type { BookFile } from '../../../schema/generated/book.ts';
import { FENCED } from '../parse/comments.ts';
import type { Yaml } from '../parse/yaml.ts';
import { MarkdownFile } from '../source/markdown-file.ts';
import type { BookSources } from '../source/sources.ts';
import { CODES, type Code } from './codes.ts';
import type { Diagnostics } from './diagnostics.ts';
import { locate, type Source, type Span, spanOf } from './source.ts';
import { didYouMean } from './suggest.ts';

const WARNINGS = Object.keys(CODES).filter((code) => CODES[code as Code] === 'warning');

// An example in a code block is not an order, but a rule or declare block has comments of its own.
const IN_MARKDOWN = new RegExp(
  `${FENCED.source}|\`[^\`\\n]+\`|(?:<!--|%%)\\s*turnto-ignore\\b(?<codes>[^:>%]*?)(?::[^>]*?)?(?:-->|%%)`,
  'gm',
);
const AFTER_HASH = /(?<=^|\s)#\s*turnto-ignore\b(?<codes>[^:\n]*).*/gm;

/** The lines that a comment speaks for: its own, the next if it stands alone, and the heading if it is under one. */
function linesOf(source: Source, start: number, end: number): number[] {
  const { text } = source;
  const lineAt = (offset: number): number => locate(spanOf(source, offset, offset)).line;
  const lineStart = text.lastIndexOf('\n', start - 1) + 1;
  if (text.slice(lineStart, start).trim()) return [lineAt(start)];
  const visible = /\S/g;
  visible.lastIndex = end;
  let above = start;
  while (above > 0 && /\s/.test(text[above - 1] as string)) above--;
  const underHeading = source instanceof MarkdownFile && text[text.lastIndexOf('\n', above - 1) + 1] === '#';
  return [lineAt(start), lineAt(visible.exec(text)?.index ?? end), ...(underHeading ? [lineAt(above)] : [])];
}

function commentsIn(source: Source): RegExpExecArray[] {
  if (!(source instanceof MarkdownFile ? source.saved : source).text.includes('turnto-ignore')) return [];
  const hashed = [...source.text.matchAll(AFTER_HASH)];
  return source instanceof MarkdownFile
    ? [...hashed, ...source.text.matchAll(IN_MARKDOWN)].filter(({ groups }) => groups?.codes !== undefined)
    : hashed;
}

/** Drops the warnings that `ignore` in book.yaml, or a `turnto-ignore` comment, has asked not to hear. */
export function applyIgnores(sources: BookSources, file: Yaml<BookFile> | undefined, diagnostics: Diagnostics): void {
  const ignored = new Set<string>();
  const ignore = (code: string, at: Span, places: string[]): void => {
    if (WARNINGS.includes(code)) for (const place of places) ignored.add(`${code} ${place}`);
    else if (Object.hasOwn(CODES, code))
      diagnostics.report(
        'bad-ignore',
        at,
        `"${code}" is an error, and only a warning can be ignored.`,
        'Mend the fault, and remove this.',
      );
    else {
      const hint = didYouMean(
        code,
        WARNINGS,
        'Name a code as check prints it, as in "turnto-ignore todo". A reason may follow a colon.',
      );
      diagnostics.report('bad-ignore', at, code ? `There is no warning "${code}".` : 'This names no warning.', hint);
    }
  };
  for (const item of file?.get('ignore')?.items() ?? []) ignore(item.text, item.span, ['']);
  for (const source of [sources.book, sources.map, ...sources.sections, ...sources.tables, ...sources.others].filter(
    (one) => one !== undefined,
  )) {
    for (const { 0: comment, index, groups } of commentsIn(source)) {
      const places = linesOf(source, index, index + comment.length).map((line) => `${source.file}:${line}`);
      for (const code of groups?.codes?.trim().split(/[\s,]+/) ?? [])
        ignore(code, spanOf(source, index, index + comment.length), places);
    }
  }
  if (ignored.size > 0)
    diagnostics.drop(({ code, file: name, line }) => ignored.has(`${code} `) || ignored.has(`${code} ${name}:${line}`));
}
