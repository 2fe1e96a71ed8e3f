import type { Expr } from '../schema/expression.ts';
import type { Value } from '../schema/value.ts';
import { allWays, ratio, waysOf } from './distribution.ts';
import { evaluate } from './evaluate.ts';
import { NeedRoll } from './interruptions.ts';
import { type Scope, withLocals } from './scope.ts';

/** The chance that a test with dice in it comes out true, found by trying every total of every roll. */
export function chanceOf(test: Expr, scope: Scope, slots?: Value[], totals: number[] = []): number {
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
    for (const [total, count] of ways) chance += ratio(count, all) * chanceOf(test, scope, slots, [...totals, total]);
    return chance;
  }
}
