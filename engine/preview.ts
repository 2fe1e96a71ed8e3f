import type { Expr } from '../schema/expression.ts';
import type { Dice, Value } from '../schema/value.ts';
import { allWays, ratio, waysOf } from './distribution.ts';
import { evaluate } from './evaluate.ts';
import { NeedRoll } from './interruptions.ts';
import { OPERATIONS } from './operations.ts';
import type { Scope } from './scope.ts';

type Outcomes = [value: Value, chance: number][];

const known = new WeakMap<Dice, Outcomes>();

function totalsOf(dice: Dice): Outcomes {
  let totals = known.get(dice);
  if (!totals) {
    const ways = waysOf(dice);
    const all = allWays(ways);
    totals = [...ways].map(([total, count]) => [total, ratio(count, all)]);
    known.set(dice, totals);
  }
  return totals;
}

/** Tries every total of every roll. `fixed` holds the totals of the first rolls. */
function tryEvery(expr: Expr, scope: Scope, slots: Value[] | undefined, fixed: number[]): Outcomes {
  let used = 0;
  const trial: Scope = {
    book: scope.book,
    position: scope.position,
    locals: scope.locals,
    create: (record) => scope.create(record),
    roll(dice) {
      if (used === fixed.length) throw new NeedRoll(dice);
      return fixed[used++] as number;
    },
  };
  try {
    return [[evaluate(expr, trial, slots), 1]];
  } catch (stop) {
    if (!(stop instanceof NeedRoll)) throw stop;
    return totalsOf(stop.dice).flatMap(([total, chance]) =>
      tryEvery(expr, scope, slots, [...fixed, total as number]).map(([value, share]): Outcomes[number] => [
        value,
        share * chance,
      ]),
    );
  }
}

/** The two sides of an operator roll different dice, so each is worked out once, not once for every total of the other. */
function outcomesOf(expr: Expr, scope: Scope, slots: Value[] | undefined): Outcomes {
  if (expr.op === 'dice') return totalsOf(expr.dice);
  if (expr.op !== 'binary') return tryEvery(expr, scope, slots, []);
  const { operator } = expr;
  const chances = new Map<Value, number>();
  const add = (value: Value, chance: number): unknown => chances.set(value, (chances.get(value) ?? 0) + chance);
  let right: Outcomes | undefined;
  for (const [a, chance] of outcomesOf(expr.left, scope, slots)) {
    const logical = operator === 'and' || operator === 'or';
    if (logical && a === (operator === 'or')) {
      add(a, chance);
      continue;
    }
    right ??= outcomesOf(expr.right, scope, slots);
    for (const [b, share] of right) add(logical ? b : OPERATIONS[operator](a as number, b as number), chance * share);
  }
  return [...chances];
}

/** The chance that a test with dice in it comes out true. */
export function chanceOf(test: Expr, scope: Scope, slots?: Value[]): number {
  const outcomes = outcomesOf(test, scope, slots);
  // A sum of fractions can miss 1 by a hair, and a sure thing should not read as a risk.
  return outcomes.every(([value]) => value)
    ? 1
    : outcomes.reduce((sum, [value, chance]) => (value ? sum + chance : sum), 0);
}
