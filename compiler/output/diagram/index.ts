import { compilationOf } from '../../core/compile.ts';
import { didYouMean } from '../../core/diagnostics/suggest.ts';
import type { LoweredBook } from '../../core/lower/lowered.ts';
import { Failure } from '../../host/failure.ts';
import { graphOf } from '../../host/load-book.ts';
import { dotOf, MOST_IN_A_PICTURE } from './dot.ts';
import { around, diagramOf } from './links.ts';

export interface DiagramOptions {
  format: 'svg' | 'dot' | 'json';
  around?: string;
  depth?: number;
  /** False leaves out the references. */
  see?: boolean;
}

export async function drawBook(
  book: LoweredBook,
  { format, around: named, depth = 1, see = true }: DiagramOptions,
): Promise<string> {
  const graph = graphOf(compilationOf(book));
  const centre = named === undefined ? undefined : book.symbols.findSection(named)?.id;
  if (named !== undefined && !centre)
    throw new Failure(`There is no section "${named}". ${didYouMean(named, book.symbols.sections.keys(), '')}`.trim());
  const { nodes, edges } = diagramOf(book, centre);
  const whole = { nodes, edges: edges.filter(({ kind }) => see || kind !== 'see') };
  const diagram = centre ? around(whole, centre, depth) : whole;
  if (format === 'json') return JSON.stringify(diagram, null, 2);
  if (format === 'dot') return dotOf(diagram, graph, { centre, picture: false });
  if (diagram.nodes.length > MOST_IN_A_PICTURE) {
    throw new Failure(
      `A picture can hold ${MOST_IN_A_PICTURE} sections, and this one would have ${diagram.nodes.length}.\nDraw a part with --around SECTION, or use --format dot.`,
    );
  }
  const viz = await (await import('@viz-js/viz')).instance();
  return viz.renderString(dotOf(diagram, graph, { centre, picture: true }), { format: 'svg' }).trimEnd();
}
