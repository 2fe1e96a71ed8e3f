import { type AnyWord, PLAYER_WORDS, WORDS } from '../schema/generated/words.ts';
import type { GraphCore } from '../schema/graph.ts';
import type { Words } from './speaker.ts';

export type { AnyWord };

/** Every word of the interface, as this book has it. This holds all the English, so the player must not import it. */
export const wordsOf = ({ book, words }: Pick<GraphCore, 'book' | 'words'>): Words<AnyWord> => ({
  ...WORDS,
  ...words,
  ...book.site?.words,
});

export const playerWords = (words: Words<AnyWord>): Words =>
  Object.fromEntries(PLAYER_WORDS.map((id) => [id, words[id]])) as Words;
