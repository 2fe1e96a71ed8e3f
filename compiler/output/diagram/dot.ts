import type { Graph, Section } from '../../../schema/graph.ts';
import { withoutControls } from '../../core/diagnostics/pretty.ts';
import { addTo } from '../../core/flow/origins.ts';
import { wrapped } from '../text/layout.ts';
import type { Diagram, LinkEdge } from './links.ts';

/** Graphviz reads backslashes and entities in a string, so both are escaped. */
const quoted = (text: string): string =>
  `"${withoutControls(text).replace(/[\\"]/g, '\\$&').replaceAll('&', '&amp;').replaceAll('\n', '\\n')}"`;

const EDGES: Record<LinkEdge['kind'], string> = {
  go: '',
  call: 'style=dashed color="#2b6cb0" arrowhead=onormal',
  see: 'style=dotted color="#8a8a8a" arrowhead=vee',
};

const FILLS = { win: '#c6ebcf', loss: '#f6cfc7', end: '#e2e2e2', todo: '#fdf0b8' };

const KEY =
  'Solid: go. Dashed: call. Dotted: see. Thick border: start. Green: win. Red: loss. Grey: end. Yellow: unfinished.';

/** Past this, Graphviz is told to settle for a rougher layout, which it finds many times sooner. */
export const MOST_EDGES_FOR_CARE = 400;
export const ROUGHLY = 'rankdir=LR ranksep=1.5 nslimit=2 nslimit1=2 mclimit=0.3';
export const MOST_IN_A_PICTURE = 1500;
const MOST_ARROWS_IN = 3;

function nodeLine(
  { id, number, title, code }: Section,
  marks: { start: string; centre: string | undefined },
  alsoTo?: string[],
): string {
  const endings = code.flatMap((op) => (op.op === 'end' ? [op.outcome] : op.op === 'todo' ? ['todo' as const] : []));
  const [ending] = endings;
  const words = [
    number,
    wrapped(title.length > 60 ? `${title.slice(0, 59)}…` : title, 22),
    ending && `(${[...new Set(endings)].join(', ')})`,
    alsoTo && wrapped(`also to ${[...new Set(alsoTo)].join(', ')}`, 40),
  ];
  const attributes = [
    `label=${quoted(words.filter(Boolean).join('\n'))}`,
    ending && `fillcolor="${FILLS[ending]}"`,
    id === marks.start && 'penwidth=3',
    id === marks.centre && 'peripheries=2',
  ];
  return `  ${quoted(id)} [${attributes.filter(Boolean).join(' ')}];`;
}

/**
 * In a crowded picture, references are left out, and a link to a section that many lead to is written in its box
 * instead of being drawn across the page.
 */
export function thinned(
  edges: LinkEdge[],
  most = MOST_EDGES_FOR_CARE,
): { drawn: LinkEdge[]; written: Map<string, string[]> } {
  const distinct = [...new Map(edges.map((edge) => [JSON.stringify([edge.from, edge.to, edge.kind]), edge])).values()];
  const written = new Map<string, string[]>();
  if (distinct.length <= most) return { drawn: distinct, written };
  const ways = distinct.filter(({ kind }) => kind !== 'see');
  const waysIn = new Map<string, LinkEdge[]>();
  for (const edge of ways) addTo(waysIn, edge.to, edge);
  const isDrawn = (edge: LinkEdge): boolean => {
    const all = waysIn.get(edge.to) ?? [];
    return all.length <= MOST_ARROWS_IN || all[0] === edge;
  };
  for (const edge of ways) if (!isDrawn(edge)) addTo(written, edge.from, edge.to);
  return { drawn: ways.filter(isDrawn), written };
}

/** For a `picture`, links of one kind between the same two sections are drawn as one. */
export function dotOf(
  diagram: Diagram,
  graph: Graph,
  { centre, picture }: { centre?: string | undefined; picture: boolean },
): string {
  const shown = new Set(diagram.nodes.map(({ id }) => id));
  const { drawn, written } = picture ? thinned(diagram.edges) : { drawn: diagram.edges, written: new Map() };
  const rough = drawn.length > MOST_EDGES_FOR_CARE ? ` ${ROUGHLY}` : '';
  return [
    `digraph ${quoted(graph.book.title)} {`,
    `  graph [label=${quoted(wrapped(KEY, 60))} fontname=Helvetica fontsize=10 pad=0.2${rough}];`,
    '  node [shape=box style="rounded,filled" fillcolor=white fontname=Helvetica fontsize=12];',
    '  edge [color="#333333" arrowsize=0.7];',
    ...graph.sections
      .filter(({ id }) => shown.has(id))
      .map((section) => nodeLine(section, { start: graph.start, centre }, written.get(section.id))),
    ...drawn.map(({ from, to, kind }) => `  ${quoted(from)} -> ${quoted(to)}${EDGES[kind] && ` [${EDGES[kind]}]`};`),
    '}',
  ].join('\n');
}
