import { walk } from '../../engine/walk.ts';
import type { Op } from '../../schema/code.ts';
import type { Graph, Section } from '../../schema/graph.ts';

const WAYS_ON = new Set<Op['op']>(['link', 'go', 'call', 'return', 'abandon', 'retry', 'end', 'todo', 'roll-table']);

/** With no way on, it is there to be read and not played. */
const isExplanation = ({ code }: Section): boolean => !code.some(({ op }) => WAYS_ON.has(op));

function seenIn(piece: unknown): Set<string> {
  const ids = new Set<string>();
  walk(piece, (node) => {
    if (node.type === 'ref' && node.kind === 'see') ids.add(node.to);
  });
  return ids;
}

/** What play itself sends the player to read, with `:see`. From there a link leads to other explanations, never into the story. */
export function referencesOf({ sections, tables }: Graph): string[] {
  const played = [...sections.filter((section) => !isExplanation(section)), ...tables];
  const [inPlay, anywhere] = [seenIn(played.map(({ code }) => code)), seenIn(sections)];
  return sections.flatMap((section) =>
    (isExplanation(section) ? anywhere : inPlay).has(section.id) ? section.id : [],
  );
}
