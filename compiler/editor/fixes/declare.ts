import { capitalise } from '../../../engine/words.ts';
import type { Type } from '../../../schema/value.ts';
import { type Span, textOf } from '../../core/diagnostics/source.ts';
import { isInstalled } from '../../core/libraries/folders.ts';
import { slugOf } from '../../core/parse/split.ts';
import { spaced } from '../../core/semantics/names/symbols.ts';
import { writtenType } from '../../core/semantics/types/types.ts';
import { expectedAt } from '../completion/probe.ts';
import { lineAt, type Place } from '../place.ts';
import { type Fix, insertion } from './fix.ts';
import { addUnder, type Entries } from './yaml.ts';

function headingFor(typed: string): string {
  if (/^\S*\d\S*$/.test(typed)) return typed;
  const title = /\s/.test(typed) ? typed : capitalise(spaced(typed));
  return slugOf(title) === slugOf(typed) && !/^\S*\d/.test(title) ? title : `${title} {#${slugOf(typed)}}`;
}

/** At the end of the file that has the link, or else of the last file of sections. */
export function writeSection({ book, saved }: Place, span: Span): Fix[] {
  const typed = textOf(span).replace(/^["'#§\s]+|["'\s]+$/g, '');
  const file = /\.(md|markdown)$/i.test(saved.file) ? saved : book.workspace.sources.sort().sections.at(-1)?.saved;
  if (!file || !/^[\p{L}\p{N}][^\n/[\]]*$/u.test(typed) || /\.md\b/.test(typed)) return [];
  const gap = '\n'.repeat(
    Math.max(0, 2 - (/(\r\n?|\n)*$/.exec(file.text.slice(-4))?.[0].replaceAll('\r\n', '\n').length ?? 0)),
  );
  const text = `${gap}## ${headingFor(typed)}\n\n::todo[write this section]\n`;
  return [{ title: `Write the section "${typed}"`, edits: [insertion(file, file.text.length, text)] }];
}

/** A change shows the type by what it gives. */
function startFor(wanted: Type | undefined, rest: string): string {
  if (/^\s*[=!]?=\s*(true|false|not)\b/.test(rest) || (wanted?.kind === 'flag' && !/^\s*[<>=!+*/-]/.test(rest)))
    return 'false';
  if (/^\s*[=!]?=\s*["']/.test(rest)) return '{ type: text }';
  return !wanted || ['number', 'flag', 'unknown', 'none', 'text'].includes(wanted.kind)
    ? '0'
    : `{ type: ${writtenType(wanted)} }`;
}

/** Declares a value, a moment, a named roll or a menu in book.yaml, or adds to a library's list there, such as its items. */
export function declareName(place: Place, span: Span): Fix[] {
  const { book, saved } = place;
  const name = textOf(span);
  const main = book.workspace.sources.sort().book?.file;
  const file = main === undefined ? undefined : book.workspace.sources.saved(main);
  if (!file || !/^[\p{L}_][\p{L}\p{N}\p{M}_]*$/u.test(name)) return [];
  const expected = expectedAt(place, span).at(-1);
  const { symbols } = book.lowered;
  if (!expected || symbols.scopes.libraryAt(span) || isInstalled(saved.file)) return [];
  const fix = (title: string, key: string, entries: Entries): Fix[] => {
    const edit = addUnder(file, key, entries);
    return edit ? [{ title, edits: [edit] }] : [];
  };
  const labelled = { pairs: [`${name}: ${spaced(name)}`], items: [name] };
  switch (expected.what) {
    case 'value': {
      const start = startFor(expected.wanted, saved.text.slice(span.end, lineAt(saved.text, span.end).end));
      return fix(`Declare the value "${name}" in ${file.file}`, 'state', { pairs: [`${name}: ${start}`], items: [] });
    }
    case 'word': {
      const key = 'of' in expected.type && typeof expected.type.of === 'string' ? expected.type.of : '';
      return symbols.claimed.has(key) ? fix(`Add "${name}" to the book's ${key}`, key, labelled) : [];
    }
    case 'moment':
    case 'roll':
    case 'menu':
      return fix(`Declare the ${expected.what} "${name}" in ${file.file}`, `${expected.what}s`, labelled);
    default:
      return [];
  }
}
