import { type AnyWord, wordsOf } from '../../../engine/book-words.ts';
import { sectionName } from '../../../engine/rulebook.ts';
import { formFor } from '../../../engine/speaker.ts';
import type { Graph, Section } from '../../../schema/graph.ts';
import type { Inline, SectionRef } from '../../../schema/prose.ts';

export type Word = AnyWord;

/** One of the interface's words, as this book has it. */
export const wordIn = (graph: Graph, word: Word, count?: Inline): string => formFor(wordsOf(graph)[word], count);

/** The word as prose, with its `{blanks}` filled. */
export const phraseIn = (graph: Graph, word: Word, blanks: Record<string, Inline> = {}): Inline[] =>
  wordIn(graph, word, blanks.count)
    .split(/\{(\w+)\}/)
    .map((piece, at) => (at % 2 ? (blanks[piece] ?? '') : piece))
    .filter(Boolean);

export const wayTo = (section: Section): SectionRef => ({
  type: 'ref',
  kind: 'go',
  to: section.id,
  name: sectionName(section),
  children: [],
});
