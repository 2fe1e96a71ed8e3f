import type { Graph, Part, Section } from '../../schema/graph.ts';
import { printOrder } from '../booklet/order.ts';

/** The book in the booklet's order, so that with classic numbers the next page gives nothing away. */
export function inReadingOrder(graph: Graph): Graph {
  const sections: Section[] = [];
  const parts: Part[] = [];
  for (const item of printOrder(graph)) {
    if ('id' in item) sections.push({ ...item, part: parts.length > 0 ? parts.length - 1 : undefined });
    else parts.push({ ...item, before: sections.length });
  }
  return { ...graph, sections, parts };
}
