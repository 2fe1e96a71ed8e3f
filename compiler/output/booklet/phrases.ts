import { sectionName } from '../../../engine/rulebook.ts';
import type { Graph, Section } from '../../../schema/graph.ts';
import type { Inline, SectionRef } from '../../../schema/prose.ts';
import WORDS from '../../../schema/words.json' with { type: 'json' };

export type Word = keyof typeof WORDS;

/** One of the interface's words, as this book has it. */
export const wordIn = ({ book }: Graph, word: Word): string => book.site?.words?.[word] ?? WORDS[word];

/** The word as prose, with its `{blanks}` filled. */
export const phraseIn = (graph: Graph, word: Word, blanks: Record<string, Inline> = {}): Inline[] =>
  wordIn(graph, word)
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
