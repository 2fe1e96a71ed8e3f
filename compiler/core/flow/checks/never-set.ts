import type { Expr } from '../../../../schema/expression.ts';
import type { ValueSymbol } from '../../semantics/names/symbol-types.ts';
import type { Flow } from '../flow.ts';

const isFalse = (expr: Expr | undefined): boolean => expr?.op === 'value' && expr.value === false;

/** A flag that is tested, and is false for the whole of every game. */
export function checkNeverSet(flow: Flow): void {
  const { symbols, usage } = flow;
  if (!flow.whole) return;
  const check = (holder: string, symbol: ValueSymbol, remedy: string): void => {
    const readers = usage.readers.get(holder);
    if (!readers || !isFalse(symbol.start())) return;
    const values = [
      ...(usage.writers.get(holder) ?? []).map(({ op }) => (op?.op === 'set' ? op.value : undefined)),
      ...(usage.given.get(holder) ?? []),
    ];
    if (!values.every(isFalse)) return;
    flow.report(
      'never-set',
      readers[0] ?? symbol.span,
      `"${symbol.name}" is tested, but nothing ever makes it true.`,
      remedy,
    );
  };
  for (const [name, symbol] of symbols.values)
    check(`state ${name}`, symbol, `Add :set[${name} = true] where it should become so, or remove the test.`);
  for (const [kind, { fields }] of symbols.kinds) {
    for (const [name, symbol] of fields)
      check(`field ${kind}.${name}`, symbol, `Make it true for some ${kind}, or remove the test.`);
  }
}
