import { walk } from '../../../engine/walk.ts';
import type { Graph, Section } from '../../../schema/graph.ts';
import { msg } from '../language/message.ts';
import type { Symbols } from '../semantics/names/symbols.ts';
import { instruction } from '../wording/sentences.ts';

/** A test of `visited` calls a secret by a letter, so on paper that secret's section tells the reader its letter. */
export function withSecretLetters(graph: Graph, { sections, language }: Symbols): Section[] {
  if (![...sections.values()].some(({ secret }) => secret)) return graph.sections;
  const tested = new Set<string>();
  walk([graph.sections.map(({ code }) => code), graph.tables, graph.formulas], (node) => {
    if (node.op === 'visited') tested.add(node.section);
  });
  return graph.sections.map((section) => {
    const secret = tested.has(section.id) && sections.get(section.id)?.secret;
    if (!secret || !('letter' in secret)) return section;
    return {
      ...section,
      body: [...instruction(msg('note-secret', { letter: secret.letter }), language), ...section.body],
    };
  });
}
