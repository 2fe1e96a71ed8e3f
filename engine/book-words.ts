import { type AnyWord, PLAYER_WORDS, WORDS } from '../schema/generated/words.ts';
import type { GraphCore } from '../schema/graph.ts';
import { type Say, speaker, type Words } from './speaker.ts';

export type { AnyWord };

export type Worded = Pick<GraphCore, 'book' | 'words'>;

/** Every word of the interface, as this book has it. A site's scripts are built with no English, and have only the book's. */
export const wordsOf = ({ book, words }: Worded): Words<AnyWord> => ({
  ...WORDS,
  ...words,
  ...book.site?.words,
});

const speakers = new WeakMap<Worded, Say<AnyWord>>();

export function speakerFor(graph: Worded): Say<AnyWord> {
  const say = speakers.get(graph) ?? speaker(wordsOf(graph));
  speakers.set(graph, say);
  return say;
}

/** For what is said to an author or a program. */
export const inEnglish: Say<AnyWord> = speaker(WORDS);

export const playerWords = (words: Words<AnyWord>): Words =>
  Object.fromEntries(PLAYER_WORDS.map((id) => [id, words[id]])) as Words;
