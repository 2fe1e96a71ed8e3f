import { tableUnit } from '../../../engine/rulebook.ts';
import { eachObject, walk } from '../../../engine/walk.ts';
import type { Graph, Section, Table } from '../../../schema/graph.ts';
import { closureOf } from './components.ts';

/** What a reader must not meet unasked, each with the id of the riddle's section that it lies behind. */
export type Secrets = Map<string, string>;

/** A part's key among the secrets. A section's is its id, and a table's is its `tableUnit`. */
export const partUnit = (index: number): string => `part:${index}`;

/** The sections and tables that a piece of the graph names, but for the answers to its own riddles. */
function namedIn(piece: unknown): string[] {
  const names: unknown[] = [];
  const answers: unknown[] = [];
  // A value does not carry its type, so any text may be a section or a table that is kept for later.
  const held = (value: unknown): void => {
    for (const one of [value].flat()) if (typeof one === 'string') names.push(one, tableUnit(one));
  };
  walk(piece, (node) => {
    if (node.op === 'link' && node.secret) answers.push(node.section);
    if (node.type === 'ref') names.push(node.to);
    if ('target' in node) names.push(node.target.section);
    if (node.op === 'value') held(node.value);
    const table = node.type === 'table' ? node.id : node.type === 'table-ref' ? node.to : 'table' in node && node.table;
    if (typeof table === 'string') names.push(tableUnit(table));
  });
  // Rows, arguments and fields hold plain values.
  eachObject(piece, ({ columns, cells, default: fallback, start }) =>
    held([Object.values(columns ?? {}), cells, fallback ?? start].flat(4)),
  );
  return names.filter((name): name is string => typeof name === 'string' && !answers.includes(name));
}

const answersIn = ({ code }: Section | Table): string[] =>
  code.flatMap((op) => (op.op === 'link' && op.secret && op.section ? [op.section] : []));

/** For each section, table and part, where a reader can get from it without answering a riddle. */
function leadsOf({ sections, tables, parts }: Graph, riddles: Set<string>): Map<string, string[]> {
  const leads = new Map([
    ...sections.map((section) => [section.id, namedIn(section)] as const),
    ...tables.map((table) => [tableUnit(table.id), namedIn(table)] as const),
    ...parts.map((part, index) => [partUnit(index), namedIn(part)] as const),
  ]);
  const named = new Set([...riddles, ...[...leads.values()].flat()]);
  for (const { id, parent, part } of sections) {
    // The book's opening words stand before everything, whatever follows them.
    if (part !== undefined && (part > 0 || parts[0]?.title)) leads.get(id)?.push(partUnit(part));
    // What nothing names is read with its parent, or with its sub-sections.
    if (parent && !named.has(id)) leads.get(parent)?.push(id);
    if (parent && !named.has(parent)) leads.get(id)?.push(parent);
  }
  return leads;
}

/** Each riddle's section, and every section, table and part that cannot be reached without answering one. */
export function secretsOf(graph: Graph): Secrets {
  const { sections, tables, parts, start, standing, aliases, ...rest } = graph;
  const riddles = new Set([...sections, ...tables].flatMap(answersIn));
  riddles.delete(start);
  if (riddles.size === 0) return new Map();

  const leads = leadsOf(graph, riddles);
  const next = (unit: string): string[] => leads.get(unit)?.filter((other) => leads.has(other)) ?? [];
  const behind = closureOf(riddles, next);
  const limits = graph.state.flatMap(({ atMin, atMax }) => [atMin ?? [], atMax ?? []].flat());
  const elsewhere = [...leads.keys()].filter((unit) => !behind.has(unit));
  const open = closureOf([start, ...limits, ...namedIn(rest), ...elsewhere], next);

  const secrets: Secrets = new Map([...riddles].map((id) => [id, id]));
  for (const [unit, riddle] of secrets) {
    for (const other of next(unit)) if (!open.has(other) && !secrets.has(other)) secrets.set(other, riddle);
  }
  return secrets;
}
