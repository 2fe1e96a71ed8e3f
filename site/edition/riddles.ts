import { secretBox } from '../../engine/request.ts';
import type { GraphNode } from '../../engine/walk.ts';
import { walk } from '../../engine/walk.ts';
import type { Section, Table } from '../../schema/graph.ts';
import type { Edition } from './edition.ts';

/** The tables that the prose shows or refers to, and those that they refer to in turn. */
function tablesIn(prose: unknown, { tables }: Edition): Table[] {
  const found = new Set<Table>();
  const note = (node: GraphNode): void => {
    const id = node.type === 'table' ? node.id : node.type === 'table-ref' && node.to;
    const table = typeof id === 'string' && tables.get(id);
    if (table) found.add(table);
  };
  walk(prose, note);
  for (const { grid, caption } of found) walk([grid, caption], note);
  return [...found];
}

/** The riddles that a section sets, in its own text or in a row of one of its tables. */
export const riddlesOf = (section: Section, edition: Edition): { answer: string; to: string }[] =>
  [section, ...(edition.hasRiddleInTable ? tablesIn(section.body, edition) : [])]
    .flatMap(({ code }) => code)
    .flatMap((op) =>
      op.op === 'link' && op.secret && op.section ? { answer: op.answer ?? op.section, to: op.section } : [],
    );

export function secretBoxOf(section: Section, edition: Edition): ReturnType<typeof secretBox> {
  const answers = riddlesOf(section, edition).map(({ answer }) => answer);
  return secretBox(edition.graph.hasSums, answers);
}

/** The page of tables leaves these out, so they stand under the prose that refers to them. */
export function secretTablesFor(prose: unknown, edition: Edition): Table[] {
  if (edition.listed.tables.length === edition.tables.size) return [];
  const referred = new Set<unknown>();
  const tables = tablesIn(prose, edition).filter((table) => edition.isSecret(table));
  if (tables.length > 0) walk([prose, tables], (node) => node.type === 'table-ref' && referred.add(node.to));
  return tables.filter(({ id }) => referred.has(id));
}
