import { join } from 'node:path';
import { counted, pretty } from '../../core/diagnostics/pretty.ts';
import { filesFor } from '../../core/language/book-language.ts';
import { LAYOUT } from '../../core/source/layout.ts';
import { readBookFiles } from '../../host/book-files.ts';
import { analyseBook } from '../../host/compile-folder.ts';
import { Failure } from '../../host/failure.ts';
import { requireFolder } from '../../host/load-book.ts';
import { additions } from '../../host/write/new-files.ts';
import { replaceFiles } from '../../host/write/replace-files.ts';
import { savedLike } from '../rename/edits.ts';
import { blanksFor } from './blanks.ts';

/** Writes the book's file of messages, or adds to it those that it lacks, and says what changed. */
export function translateBook(folder: string): string {
  requireFolder(folder);
  const files = readBookFiles(folder);
  const { symbols, diagnostics } = analyseBook(folder);
  const { locales } = symbols;
  const blocking = diagnostics.all.filter(
    ({ code, file, severity }) => severity === 'error' && (LAYOUT.book.test(file) || code === 'bad-message'),
  );
  if (blocking.length > 0) throw new Failure(blocking.map(pretty).join('\n\n'));

  const { text, count } = blanksFor(locales);
  const old = filesFor(locales.lang, locales.own).at(-1);
  if (!old) {
    const file = `locales/${locales.lang}.ftl`;
    replaceFiles(additions(folder, new Map([[file, text]])));
    return `Wrote ${file}, with ${counted(count, 'message')} to fill in or leave.`;
  }
  if (count === 0) return `${old.file} has a line for every message.`;
  const path = join(folder, old.file);
  replaceFiles([[path, savedLike(path, files[old.file] ?? '', `${old.text.replace(/\n*$/, '\n\n')}${text}`)]]);
  return `Added ${counted(count, 'message')} to the end of ${old.file}.`;
}
