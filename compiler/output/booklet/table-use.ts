import { walk } from '../../../engine/walk.ts';
import type { Graph } from '../../../schema/graph.ts';

export interface TableUse {
  /** The sections and tables that roll on it, read it or refer to it. */
  users: Set<string>;
  /** How many users it has, with the sections that call or refer to those. */
  demand: number;
  /** The sections whose printed text refers to it. */
  mentions: Set<string>;
  /** Whether some `::table` shows it. */
  shown: boolean;
}

export function tableUses(graph: Graph): Map<string, TableUse> {
  const uses = new Map<unknown, TableUse>(
    graph.tables.map(({ id }) => [id, { users: new Set(), demand: 0, mentions: new Set(), shown: false }]),
  );
  const askers = new Map<unknown, Set<string>>();
  const read = (user: string, prose: unknown, code: unknown): void => {
    walk(code, (node) => 'table' in node && uses.get(node.table)?.users.add(user));
    walk(prose, (node) => {
      if (node.type === 'ref' && node.kind !== 'go') askers.set(node.to, (askers.get(node.to) ?? new Set()).add(user));
      const use = uses.get(node.type === 'table' ? node.id : node.type === 'table-ref' && node.to);
      use?.users.add(user);
      if (use && node.type === 'table') use.shown = true;
      else use?.mentions.add(user);
    });
  };
  for (const { id, body, code } of graph.sections) read(id, body, code);
  for (const [index, { body }] of graph.parts.entries()) read(`part ${index}`, body, []);
  for (const { id, grid, caption } of graph.tables) read(`table ${id}`, [grid, caption], []);
  for (const use of uses.values()) for (const user of use.users) use.demand += 1 + (askers.get(user)?.size ?? 0);
  return uses as Map<string, TableUse>;
}
