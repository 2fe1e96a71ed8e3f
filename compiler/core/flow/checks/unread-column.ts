import { finder } from '../../../../engine/walk.ts';
import { inSeries } from '../../../../engine/words.ts';
import type { Flow } from '../flow.ts';

const columnsIn = finder((node): unknown => node.op === 'column' && `${node.table}.${node.name}`);

/** A library's open key takes any column, so one that the author expects the library to act on would do nothing. */
export function checkOwnColumns(flow: Flow): void {
  const { claimed, scopes, tables } = flow.symbols;
  const { graph } = flow.book;
  for (const { id, file } of tables.values()) {
    if (!claimed.has(id)) continue;
    const columns = file?.get('columns')?.entries() ?? [];
    const own = columns.filter(([, { span }]) => !scopes.libraryAt(span));
    if (own.length === 0) continue;
    const read = new Set(columnsIn(graph));
    const known = columns.filter((column) => !own.includes(column)).map(([name]) => name);
    for (const [name, { span }] of own)
      if (!read.has(`${id}.${name}`))
        flow.report(
          'unused-value',
          span,
          `Nothing reads "${name}" of "${id}", so it has no effect.`,
          `The rules know ${inSeries(known)}. Use one of those, read "${name}" in a rule of your own, or remove it.`,
        );
  }
}
