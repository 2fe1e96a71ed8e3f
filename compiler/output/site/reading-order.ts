import type { Graph, Part, Section } from '../../../schema/graph.ts';
import type { Publication } from '../../../schema/publication.ts';
import { isSection, printOrder } from '../booklet/order.ts';
import { withSecretValuesUnseen } from '../booklet/secret-values.ts';

/** The book in the booklet's order, so that with classic numbers the next page gives nothing away. */
export function inReadingOrder(graph: Graph): Pick<Publication, 'graph' | 'secrets'> {
  const { text, back, secrets, secretParts } = printOrder(graph);
  const sections: Section[] = [];
  const parts: Part[] = [];
  const hiddenParts: number[] = [];
  for (const item of [...text, ...back]) {
    if (isSection(item)) sections.push({ ...item, part: parts.length > 0 ? parts.length - 1 : undefined });
    else {
      if (secretParts.has(item)) hiddenParts.push(parts.length);
      parts.push({ ...item, before: sections.length });
    }
  }
  return {
    graph: { ...withSecretValuesUnseen(graph), sections, parts },
    secrets: { units: [...secrets], parts: hiddenParts },
  };
}
