import type { Op } from '../schema/code.ts';
import type { Value } from '../schema/value.ts';
import type { Scope } from './scope.ts';

/** In UTF-16 units, as a browser's `maxlength` counts. */
export const LONGEST_TYPED = 100;

/** On one line, and without the marks that would turn round the text that follows it. */
export const tidyTyped = (typed: string): string =>
  typed
    .replace(/[\u202a-\u202e\u2066-\u2069\u200b]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize();

let collator: Intl.Collator | undefined;

/** A phone curls quotes and adds spaces by itself. The language is fixed, so that a replay goes the same way everywhere. */
export function areAlike(one: string, other: string): boolean {
  const bare = (text: string): string => text.replace(/\s/g, '').replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  collator ??= new Intl.Collator('en', { sensitivity: 'base' });
  return collator.compare(bare(one), bare(other)) === 0;
}

/** Only a book that has typed words compares texts loosely. */
export const matches = ({ book }: Scope, one: Value, other: Value): boolean =>
  one === other ||
  (!!book.graph.hasTypedWords && typeof one === 'string' && typeof other === 'string' && areAlike(one, other));

/** The value of the book's state that keeps the answer to the question at this offset, if one does. */
export function keeperOf(code: Op[], at: number): string | undefined {
  const [asking, next] = [code[at], code[at + 1]];
  if (asking?.op !== 'ask-text' || next?.op !== 'set' || next.place.op !== 'state') return undefined;
  return next.value.op === 'local' && next.value.name === asking.into ? next.place.name : undefined;
}
