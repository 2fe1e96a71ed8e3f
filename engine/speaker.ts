import type WORDS from '../schema/words.json';

export type Word = keyof typeof WORDS;
export type Words = Record<Word, string>;

/** Gives an interface word, with its `{blanks}` filled. */
export type Say = (word: Word, blanks?: Record<string, string | number>) => string;

export const speaker =
  (words: Words): Say =>
  (word, blanks = {}) =>
    String(words[word]).replace(/\{(\w+)\}/g, (blank, name: string) => String(blanks[name] ?? blank));
