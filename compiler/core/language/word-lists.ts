export { inflect, listed, pairsIn } from '../../../engine/word-lists.ts';

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** A letter of a script that puts spaces between its words. `\p{L}` would take far longer to compile. */
const LETTER = String.raw`[A-Za-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u0dff\u1e00-\u1fff\uac00-\ud7af]`;
/** The source of a pattern that matches anywhere but between two such letters. */
export const EDGE = `(?<!${LETTER}(?=${LETTER}))`;

/** Any of these, however it is spaced and whichever apostrophe it has. */
export function anyOf(words: string[]): string {
  const patterns = words
    .toSorted((a, b) => b.length - a.length)
    .map((word) => escaped(word).replace(/\s+/g, String.raw`\s+`).replace(/['’]/g, "['’]"));
  return `(?:${patterns.join('|') || '(?!)'})`;
}

export const wholeWords = (words: string[]): string => EDGE + anyOf(words) + EDGE;
