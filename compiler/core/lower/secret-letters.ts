import { finder } from '../../../engine/walk.ts';
import type { Graph, Section } from '../../../schema/graph.ts';
import { msg } from '../language/message.ts';
import type { Symbols } from '../semantics/names/symbols.ts';
import { instruction } from '../wording/sentences.ts';

const visitsIn = finder((node) => node.op === 'visited' && node.section);

/** A test of `visited` calls a secret by a letter, so on paper that secret's section tells the reader its letter. */
export function withSecretLetters(graph: Graph, { sections, language }: Symbols): Section[] {
  if (![...sections.values()].some(({ secret }) => secret)) return graph.sections;
  const tested = new Set([graph.tables, graph.formulas, ...graph.sections.map(({ code }) => code)].flatMap(visitsIn));
  return graph.sections.map((section) => {
    const secret = tested.has(section.id) && sections.get(section.id)?.secret;
    if (!secret || !('letter' in secret)) return section;
    return {
      ...section,
      body: [...instruction(msg('note-secret', { letter: secret.letter }), language), ...section.body],
    };
  });
}
