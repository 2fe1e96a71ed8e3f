import { walk } from '../../../../engine/walk.ts';
import type { Op } from '../../../../schema/code.ts';
import type { Expr } from '../../../../schema/expression.ts';
import type { Value } from '../../../../schema/value.ts';
import type { Symbols } from '../names/symbols.ts';

/** Like `walk`, but also goes into the derived values that are read. */
export function walkThrough(
  piece: unknown,
  symbols: Symbols,
  visit: (node: Expr | Op) => void,
  seen = new Set<string>(),
): void {
  walk(piece, (node) => {
    if (node.op) visit(node);
    if (node.op !== 'formula' || seen.has(node.id)) return;
    seen.add(node.id);
    walkThrough(symbols.formulas.get(node.id)?.body, symbols, visit, seen);
  });
}

function contains(expr: Expr | Op, symbols: Symbols, test: (node: Expr | Op) => boolean): boolean {
  let found = false;
  walkThrough(expr, symbols, (node) => {
    found ||= test(node);
  });
  return found;
}

export const rollsDice = (expr: Expr | Op, symbols: Symbols): boolean =>
  contains(
    expr,
    symbols,
    (node) => node.op === 'dice' || (node.op === 'builtin' && (node.fn === 'dice' || node.fn === 'pick')),
  );

export const makesEntity = (expr: Expr, symbols: Symbols): boolean => contains(expr, symbols, ({ op }) => op === 'new');

/** The value of an expression that is simply written out, or names a derived value that is. */
export function literalOf(expr: Expr | undefined, symbols: Symbols): Value | undefined {
  if (expr?.op === 'value') return expr.value;
  if (expr?.op === 'formula') return literalOf(symbols.formulas.get(expr.id)?.body, symbols);
  const items = expr?.op === 'list' ? expr.items.map((item) => literalOf(item, symbols)) : undefined;
  return items?.every((item) => item !== undefined) ? items : undefined;
}
