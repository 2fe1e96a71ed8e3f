export { inflect, listed, pairsIn } from '../../../engine/word-lists.ts';

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** A letter of a script that puts spaces between its words. */
const LETTER = String.raw`[[\p{L}\p{M}]--[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Thai}]]`;

/** The source of a pattern, for the `v` flag, that matches anywhere but between two letters. */
export const EDGE = `(?<!${LETTER}(?=${LETTER}))`;

/** Any of these, however it is spaced and whichever apostrophe it has. */
export function anyOf(words: string[]): string {
  const patterns = words
    .toSorted((a, b) => b.length - a.length)
    .map((word) => escaped(word).replace(/\s+/g, String.raw`\s+`).replace(/['’]/g, "['’]"));
  return `(?:${patterns.join('|') || '(?!)'})`;
}

export const wholeWords = (words: string[]): string => EDGE + anyOf(words) + EDGE;
