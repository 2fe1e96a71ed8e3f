import type { Graph, Section } from '../schema/graph.ts';
import { finder } from './walk.ts';

/** Only what is called is a helper. Whatever play moves on to is a part of the story. */
const neededBy = finder((node) => (node.type === 'ref' ? node.to : node.op === 'go' && node.target.section));

/** The ids of the sections that a reader has no use for: those marked `::unprinted`, and helpers that nothing printed leads to. */
export function unprintedIn({ sections, tables, parts, start, state, standing }: Graph): Set<string> {
  const unprinted = new Map(sections.flatMap((section) => (section.unprinted ? [[section.id, section]] : [])));
  if (unprinted.size === 0) return new Set();
  const printed: object[] = [parts, tables.map(({ hidden, grid, caption }) => !hidden && [grid, caption])];
  const print = ({ id, body, code }: Section): void => {
    unprinted.delete(id);
    printed.push(body, code);
  };
  const needs = (id: unknown): void => {
    const section = unprinted.get(String(id));
    if (section?.unprinted === 'unless-mentioned') print(section);
  };
  for (const section of sections) if (!section.unprinted) print(section);
  for (const id of [start, ...state.flatMap(({ atMin, atMax }) => [atMin, atMax])]) needs(id);
  // Its rule holds all through the game, so a reader must know it.
  for (const { unit } of standing) needs(unit);
  for (const piece of printed) for (const id of neededBy(piece)) needs(id);
  return new Set(unprinted.keys());
}

/** The book as a reader has it. */
export function withoutUnprinted(graph: Graph): Graph {
  const unprinted = unprintedIn(graph);
  if (unprinted.size === 0) return graph;
  const isPrinted = ({ id }: Section): boolean => !unprinted.has(id);
  const standingAlone = ({ parent, ...section }: Section): Section =>
    parent === undefined || unprinted.has(parent) ? section : { ...section, parent };
  const parts = graph.parts.map((part, index) => {
    const own = graph.sections.filter((section) => section.part === index);
    // A heading would stand over nothing.
    const isEmptied = own.length > 0 && !own.some(isPrinted) && part.body.length === 0;
    const before = graph.sections.slice(0, part.before).filter(isPrinted).length;
    return { ...part, title: isEmptied ? '' : part.title, before };
  });
  return { ...graph, sections: graph.sections.filter(isPrinted).map(standingAlone), parts };
}
