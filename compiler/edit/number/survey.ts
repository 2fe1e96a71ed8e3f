import { eachObject } from '../../../engine/walk.ts';
import type { Graph } from '../../../schema/graph.ts';
import { addTo } from '../../core/flow/origins.ts';
import { Chains } from '../../core/semantics/names/sums.ts';

/** What numbering needs to know of how the sections lead to each other. */
export interface Survey {
  /** The sections that each is linked with, in either direction. */
  neighbours: Map<string, string[]>;
  /** The same, for secret links alone. */
  partners: Map<string, string[]>;
  /** The answers to riddles, whose numbers the author's text depends on. */
  answers: Set<unknown>;
  chains: Chains;
  onlyConsulted: Set<unknown>;
}

function join(pairs: Map<string, string[]>, from: string, to: string): void {
  if (from === to) return;
  addTo(pairs, from, to);
  addTo(pairs, to, from);
}

export function survey(graph: Graph): Survey {
  const [neighbours, partners] = [new Map<string, string[]>(), new Map<string, string[]>()];
  const [answers, consulted] = [new Set<unknown>(), new Set<unknown>()];
  const entered = new Set<unknown>([graph.start, ...graph.state.flatMap(({ atMin, atMax }) => [atMin, atMax])]);
  for (const unit of [...graph.sections, ...graph.tables, ...graph.parts]) {
    eachObject(unit, (node) => {
      if (node.op === 'link' && node.secret && !node.offset) answers.add(node.section);
      if (node.op) entered.add(node.section);
      if (node.type !== 'ref') return;
      (node.kind === 'see' ? consulted : entered).add(node.to);
      if (node.kind !== 'see' && 'line' in unit) join(neighbours, unit.id, String(node.to));
    });
  }
  const chains = new Chains();
  for (const { id, code } of graph.sections) {
    for (const op of code) {
      if (op.op !== 'link' || !op.secret || !op.section) continue;
      for (const pairs of [neighbours, partners]) join(pairs, id, op.section);
      if (op.offset) chains.tie({ from: id, to: op.section, add: op.offset });
    }
  }
  const onlyConsulted = new Set([...consulted].filter((id) => !entered.has(id)));
  return { neighbours, partners, answers, chains, onlyConsulted };
}
