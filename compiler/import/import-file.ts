import { readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Failure, Misuse } from '../cli/failure.ts';
import { LIMITS, megabytes } from '../limits.ts';
import { holdsBook } from '../read/book-files.ts';
import { decode, SAVE_AS_TEXT } from '../read/decode.ts';
import { isTaken, requireFolderOrNothing, writeNewFiles } from '../write/new-files.ts';
import { convert, type SourceKind } from './convert.ts';
import { type Draft, lineFinder, type Note } from './draft.ts';
import { bookFiles, notesFile } from './draft-files.ts';

export interface ImportResult {
  sections: number;
  tables: number;
  /** What was written, by paths within the book. */
  files: string[];
  notes: Note[];
}

function readDraft(file: string, from: SourceKind | undefined, intoBook: boolean): Draft {
  if (statSync(file).size > LIMITS.importBytes)
    throw new Failure(`It is larger than ${megabytes(LIMITS.importBytes)}.`);
  const decoded = decode(readFileSync(file));
  if ('fault' in decoded) throw new Failure(`It ${decoded.fault}. ${SAVE_AS_TEXT}`);
  const draft = convert(decoded.text, { file, from, intoBook });
  if (decoded.guessed) {
    const line = lineFinder(decoded.text)(decoded.text.search(/[^\0-\x7f]/));
    draft.note(
      line,
      'changed',
      `The file is not UTF-8, so it was read as Windows-1252. If this line came out wrong: ${SAVE_AS_TEXT}`,
    );
  }
  return draft;
}

/** Converts a file into a new book in `out`, or adds its tables to the book that is there. */
export function importFile(file: string, out: string, from?: SourceKind): ImportResult {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Misuse(`There is no file "${file}".`);
  requireFolderOrNothing(out);
  let draft: Draft;
  try {
    draft = readDraft(file, from, holdsBook(out));
  } catch (error) {
    throw error instanceof Failure ? new Failure(`"${file}" was not imported. ${error.message}`) : error;
  }
  const files = bookFiles(draft);
  if (draft.notes.length > 0) {
    let name = 'import-notes.md';
    for (let count = 2; isTaken(join(out, name)); count++) name = `import-notes-${count}.md`;
    files.set(name, notesFile(draft, basename(file)));
  }
  writeNewFiles(out, files);
  return { sections: draft.sections, tables: draft.tables.size, files: [...files.keys()], notes: draft.notes };
}
