import { walk } from '../../engine/walk.ts';
import type { Section, Table, Unit } from '../../schema/graph.ts';
import type { SectionRef } from '../../schema/prose.ts';

export interface Backlinks {
  /** Where play can come from. */
  reached: Set<Section | Table>;
  mentioned: Set<Section | Table>;
}

function refsIn(prose: unknown): SectionRef[] {
  const found: SectionRef[] = [];
  walk(prose, (node) => {
    if (node.type === 'ref') found.push(node);
  });
  return found;
}

/** Where the code leads, keeping the answers to riddles to itself. */
function waysOn({ code }: Unit): string[] {
  const secrets = code.flatMap((op) => (op.op === 'link' && op.secret ? [op.section] : []));
  return code.flatMap((op) => {
    const to = (op.op === 'go' || op.op === 'call') && op.target.section;
    return typeof to === 'string' && !secrets.includes(to) ? [to] : [];
  });
}

/** Only the `sources` are ever named. */
export function backlinksOf(sections: Section[], sources: (Section | Table)[]): Map<string, Backlinks> {
  const all = new Map<string, Backlinks>(sections.map(({ id }) => [id, { reached: new Set(), mentioned: new Set() }]));
  for (const source of sources) {
    const refs = refsIn('body' in source ? source.body : source.grid);
    const ways = new Set([...waysOn(source), ...refs.filter(({ kind }) => kind !== 'see').map(({ to }) => to)]);
    for (const to of new Set([...ways, ...refs.map((ref) => ref.to)])) {
      if (!('body' in source) || to !== source.id) all.get(to)?.[ways.has(to) ? 'reached' : 'mentioned'].add(source);
    }
  }
  return all;
}
