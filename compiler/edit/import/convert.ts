import { parse } from 'node:path';
import { capitalise } from '../../../engine/words.ts';
import { normalised } from '../../core/source/text.ts';
import { Failure } from '../../host/failure.ts';
import { Draft } from './draft.ts';
import { countReferences, importNumbered } from './numbered/import-numbered.ts';
import { readMarkdownTables } from './tables/grids.ts';
import { importTables } from './tables/import-tables.ts';
import { importTwine, isPublishedTwine } from './twine/import-twine.ts';

export type SourceKind = 'twine' | 'numbered' | 'tables';

export interface ConvertOptions {
  /** The file's name, which hints at its kind and gives a title where there is none. */
  file: string;
  from?: SourceKind;
  /** There is a book already, so only tables can be added. */
  intoBook?: boolean;
}

function kindOf(text: string, extension: string): SourceKind {
  if (/^\.(csv|tsv|tab)$/.test(extension)) return 'tables';
  if (/^\.(twee|tw)\d?$/.test(extension) || isPublishedTwine(text)) return 'twine';
  if (/^\.html?$/.test(extension))
    throw new Failure(
      'It is a web page with no Twine story in it. Copy its text into a plain text file, and import that.',
    );
  if (text.trimStart().startsWith('::') || (/^:: /m.test(text) && text.includes('[['))) return 'twine';
  if (countReferences(text) > 0 || /^#{1,6} §?\d+\.?$/m.test(text)) return 'numbered';
  const tabbed = text.split('\n').filter((line) => line.includes('\t')).length * 2 > text.trim().split('\n').length;
  return tabbed || readMarkdownTables(text).some((piece) => 'rows' in piece) ? 'tables' : 'numbered';
}

/** Turns a file's text into a draft of a book. Throws a `Failure` whose message speaks of the file as "it". */
export function convert(raw: string, { file, from, intoBook = false }: ConvertOptions): Draft {
  const text = normalised(raw);
  if (!text.trim()) throw new Failure('It is empty.');
  const { name: stem, ext } = parse(file.normalize('NFC'));
  const name = capitalise(stem.replace(/[-_\s]+/g, ' ').trim()) || 'Untitled';
  const extension = ext.toLowerCase();
  const kind = from ?? kindOf(text, extension);
  if (intoBook && kind !== 'tables')
    throw new Failure('It is a story, and there is a book in that folder already. Give --out a new folder.');

  const draft = new Draft();
  const isMarkdown = /^\.(md|markdown|mdown)$/.test(extension);
  if (kind === 'twine') importTwine(text, draft);
  else if (kind === 'numbered') importNumbered(text, isMarkdown, draft);
  else
    importTables(
      text,
      { name, intoBook, isMarkdown: isMarkdown || readMarkdownTables(text).some((piece) => 'rows' in piece) },
      draft,
    );
  draft.book.title ??= name;
  return draft;
}
