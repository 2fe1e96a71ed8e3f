import type { Run } from './run.ts';
import { uses } from './uses.ts';

/** A fault's message, with its line. In a library that is the line of the book that led there, then the library's if it has one. */
export function placed({ book, position: { frames } }: Run, message: string): string {
  const places = frames.flatMap(({ unit: id, at }, depth) => {
    const unit = book.find(id);
    // A frame that is waiting has moved on past its call.
    const line = unit?.lines[depth === frames.length - 1 ? at : at - 1];
    return unit && line ? [{ text: `${unit.file}:${line}`, isLibrarys: 'library' in unit }] : [];
  });
  const last = places.at(-1);
  const own = (uses('key:library') && places.findLast(({ isLibrarys }) => !isLibrarys)) || last;
  return own ? `${own.text}: ${message}${last && last !== own ? ` (${last.text})` : ''}` : message;
}
