import { readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { LIMITS, megabytes } from '../../core/limits.ts';
import { normalised, SAVE_AS_UTF8 } from '../../core/source/text.ts';
import { holdsBook } from '../../host/book-files.ts';
import { decode } from '../../host/decode.ts';
import { Failure, Misuse } from '../../host/failure.ts';
import { additions, freeName, requireFolderOrNothing } from '../../host/write/new-files.ts';
import { replaceFiles } from '../../host/write/replace-files.ts';
import { convert, type SourceKind } from './convert.ts';
import type { Draft, Note } from './draft.ts';
import { bookFiles, notesFile } from './draft-files.ts';

export interface ImportResult {
  sections: number;
  tables: number;
  /** What was written, by paths within the book. */
  files: string[];
  notes: Note[];
}

export interface ImportOptions {
  from?: SourceKind | undefined;
  /** A label of the Encoding Standard, such as `windows-1251`. */
  encoding?: string | undefined;
}

const isEncoding = (label: string): boolean => (normalizeEncoding(label) ?? 'replacement') !== 'replacement';

const DOCUMENT = /\.(docx?|xlsx?|od[ts]|rtf|pdf|pages|numbers|epub|zip)$/i;

function readDraft(file: string, { from, encoding }: ImportOptions, intoBook: boolean): Draft {
  if (statSync(file).size > LIMITS.importBytes)
    throw new Failure(`It is larger than ${megabytes(LIMITS.importBytes)}.`);
  if (DOCUMENT.test(file)) throw new Failure(`It is not plain text. ${SAVE_AS_UTF8}`);
  const { text, faultAt } = decode(readFileSync(file), encoding);
  if (faultAt === undefined) return convert(text, { file, from, intoBook });
  const line = normalised(text.slice(0, faultAt)).split('\n').length;
  throw new Failure(
    `Line ${line} is not ${encoding ?? 'UTF-8'} text. ${SAVE_AS_UTF8} Or name its encoding: --encoding windows-1252 for western Europe, windows-1251 for Cyrillic.`,
  );
}

/** Converts a file into a new book in `out`, or adds its tables to the book that is there. */
export function importFile(file: string, out: string, options: ImportOptions = {}): ImportResult {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Misuse(`There is no file "${file}".`);
  if (options.encoding !== undefined && !isEncoding(options.encoding))
    throw new Misuse(
      `There is no encoding "${options.encoding}". Some are windows-1252, windows-1251, macintosh, shift_jis and utf-16le.`,
    );
  requireFolderOrNothing(out);
  let draft: Draft;
  try {
    draft = readDraft(file, options, holdsBook(out));
  } catch (error) {
    throw error instanceof Failure ? new Failure(`"${file}" was not imported. ${error.message}`) : error;
  }
  const files = bookFiles(draft);
  if (draft.notes.length > 0) {
    const notes = freeName((count) => join(out, `import-notes${count}.md`));
    files.set(basename(notes), notesFile(draft, basename(file)));
  }
  replaceFiles(additions(out, files));
  return { sections: draft.sections, tables: draft.tables.size, files: [...files.keys()], notes: draft.notes };
}
