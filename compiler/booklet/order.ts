import type { Graph, Part, Section } from '../../schema/graph.ts';

const placeOf = ({ number }: Section): number | undefined => (/^\d+$/.test(number ?? '') ? Number(number) : undefined);

/**
 * Parts and sections as they are printed: in the book's order, unless it has classic numbers. Then the numbered
 * sections come last, in the order of their numbers, since that is how a reader finds them.
 */
export function printOrder({ sections, parts }: Graph): (Section | Part)[] {
  const before = new Map<number, Part[]>();
  for (const part of parts) before.set(part.before, [...(before.get(part.before) ?? []), part]);
  const written = [
    ...sections.flatMap((section, index) => [...(before.get(index) ?? []), section]),
    ...(before.get(sections.length) ?? []),
  ];
  if (!sections.some((section) => placeOf(section) !== undefined && section.number !== section.id)) return written;

  const places = new Map<string | undefined, number | undefined>();
  for (const section of sections) places.set(section.id, placeOf(section) ?? places.get(section.parent));
  const place = (item: Section | Part): number | undefined => ('id' in item ? places.get(item.id) : undefined);
  const front = written.filter((item) => place(item) === undefined);
  // A heading whose sections have all been shuffled away would stand over nothing.
  const kept = front.filter((item, at) => 'id' in item || item.body.length > 0 || 'id' in (front[at + 1] ?? {}));
  const numbered = written
    .filter((item) => place(item) !== undefined)
    .sort((a, b) => (place(a) ?? 0) - (place(b) ?? 0));
  return [...kept, ...(kept.length > 0 ? [{ title: 'The adventure', body: [], before: 0 }] : []), ...numbered];
}
