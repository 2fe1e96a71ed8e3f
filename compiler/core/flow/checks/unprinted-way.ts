import { tableUnit } from '../../../../engine/rulebook.ts';
import { inFile } from '../../diagnostics/source.ts';
import { Printed } from '../../wording/printed.ts';
import type { Flow } from '../flow.ts';
import { mentionsIn } from '../mentions.ts';

const HINT =
  'Remove its ::unprinted, or put this in :::screen and give readers another way in :::paper. A call that has a result needs ::says.';

/** A reader who is sent to an unprinted section finds nothing there. */
export function checkUnprintedWays(flow: Flow, unprinted: Set<string>): void {
  if (unprinted.size === 0) return;
  const { graph, units } = flow.book;
  const limits = graph.state.flatMap(({ atMin, atMax }) => [atMin, atMax]).flatMap((to) => (to ? [to] : []));
  const texts = new Map<string, unknown>([
    ['', graph.parts],
    ...graph.sections.flatMap(({ id, body }) => (unprinted.has(id) ? [] : [[id, body] as const])),
    ...graph.tables.flatMap(({ id, grid, caption, hidden }) =>
      hidden ? [] : [[tableUnit(id), [grid, caption]] as const],
    ),
  ]);
  const reported = new Set<string>();
  for (const { from, to, span } of mentionsIn(flow.book)) {
    if (!unprinted.has(to) || reported.has(`${from} ${to}`)) continue;
    const { turns, references } = new Printed(texts.get(from));
    if (!turns.has(to) && !references.has(to) && !(from === '' && limits.includes(to))) continue;
    // The same section may be named for the screen too, where it does no harm.
    const { spans = [], offPaper = [] } = units.get(from) ?? {};
    const isForScreen = offPaper.some(
      ({ reason, from: first, to: last }) =>
        reason === 'screen' &&
        spans
          .slice(first, last)
          .map(inFile)
          .some(({ start, end }) => start <= span.start && span.start < end),
    );
    if (isForScreen) continue;
    reported.add(`${from} ${to}`);
    flow.report('paper-dead-end', span, `On paper, this leads to ${flow.nameOf(to)}, which is not printed.`, HINT);
  }
  const start = unprinted.has(graph.start) && flow.symbols.sections.get(graph.start);
  if (start) {
    const message = `On paper, the book has no beginning, since ${flow.nameOf(start.id)} is not printed.`;
    flow.report('paper-dead-end', start.span, message, 'Remove its ::unprinted.');
  }
}
