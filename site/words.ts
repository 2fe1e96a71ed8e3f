import type WORDS from '../schema/words.json';

export type Word = keyof typeof WORDS;
export type Words = Record<Word, string>;

/** Gives an interface word, with its `{blanks}` filled. */
export type Say = (word: Word, blanks?: Record<string, string | number>) => string;

export const speaker =
  (words: Words): Say =>
  (word, blanks = {}) =>
    String(words[word]).replace(/\{(\w+)\}/g, (blank, name: string) => String(blanks[name] ?? blank));

/** Never rounds a mere likelihood to a certainty. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 1e-9) return '<1%';
  return rounded === 100 && chance < 1 - 1e-9 ? '>99%' : `${rounded}%`;
}

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);
