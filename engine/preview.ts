import type { Expr } from '../schema/expression.ts';
import type { Value } from '../schema/value.ts';
import { allWays, ratio, waysOf } from './distribution.ts';
import { evaluate } from './evaluate.ts';
import { NeedRoll } from './interruptions.ts';
import { type Scope, withLocals } from './scope.ts';

/** The chance that a test with dice in it comes out true. */
export function chanceOf(test: Expr, scope: Scope, slots?: Value[]): number {
  if (test.op !== 'binary' || (test.operator !== 'and' && test.operator !== 'or')) return byTrial(test, scope, slots);
  // The two sides share no dice, so each is worked out once, and not once for every total of the other.
  const left = chanceOf(test.left, scope, slots);
  if (test.operator === 'and') return left === 0 ? 0 : left * chanceOf(test.right, scope, slots);
  return left === 1 ? 1 : left + (1 - left) * chanceOf(test.right, scope, slots);
}

/** Tries every total of every roll. */
function byTrial(test: Expr, scope: Scope, slots?: Value[], totals: number[] = []): number {
  let used = 0;
  const trial: Scope = {
    ...withLocals(scope, scope.locals),
    roll(dice) {
      if (used === totals.length) throw new NeedRoll(dice);
      return totals[used++] as number;
    },
  };
  try {
    return evaluate(test, trial, slots) ? 1 : 0;
  } catch (stop) {
    if (!(stop instanceof NeedRoll)) throw stop;
    const ways = waysOf(stop.dice);
    const all = allWays(ways);
    let chance = 0;
    for (const [total, count] of ways) chance += ratio(count, all) * byTrial(test, scope, slots, [...totals, total]);
    return chance;
  }
}
