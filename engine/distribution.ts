import type { Dice } from '../schema/value.ts';

/** For each total, the number of equally likely ways to roll it. */
export type Ways = Map<number, bigint>;

export function addWays(ways: Ways, total: number, count: bigint): void {
  ways.set(total, (ways.get(total) ?? 0n) + count);
}

export const allWays = (ways: Ways): bigint => [...ways.values()].reduce((sum, count) => sum + count, 0n);

const PRECISION = 2n ** 64n;

/** Safe where both are too large for a number. */
export const ratio = (part: bigint, whole: bigint): number => Number((part * PRECISION) / whole) / Number(PRECISION);

export function waysOf(dice: Dice): Ways {
  if (dice.digits) return digitWays(dice);
  return dice.keep ? keptWays(dice, dice.keep) : sumWays(dice);
}

function sumWays({ count, sides }: Dice): Ways {
  let ways = [1n];
  for (let die = 0; die < count; die++) {
    const before = ways;
    let window = 0n;
    ways = Array.from({ length: before.length + sides - 1 }, (_, index) => {
      window += (before[index] ?? 0n) - (before[index - sides] ?? 0n);
      return window;
    });
  }
  return new Map(ways.map((count_, index) => [index + count, count_]));
}

function digitWays({ count, sides }: Dice): Ways {
  let totals = [0];
  for (let die = 0; die < count; die++) {
    totals = totals.flatMap((total) => Array.from({ length: sides }, (_, face) => total * 10 + face + 1));
  }
  return new Map(totals.map((total) => [total, 1n]));
}

/** Deals the dice out face by face, from the kept end, so that the first ones placed are the ones that count. */
function keptWays({ count, sides }: Dice, keep: number): Ways {
  const kept = Math.abs(keep);
  const empty = (): Ways[] => Array.from({ length: count + 1 }, () => new Map());
  let byPlaced = empty();
  byPlaced[0]?.set(0, 1n);
  for (let step = 0; step < sides; step++) {
    const face = keep > 0 ? sides - step : step + 1;
    const next = empty();
    byPlaced.forEach((ways, placed) => {
      let choices = 1n;
      for (let more = 0; placed + more <= count; more++) {
        const gain = face * Math.max(0, Math.min(more, kept - placed));
        for (const [total, weight] of ways) addWays(next[placed + more] as Ways, total + gain, weight * choices);
        choices = (choices * BigInt(count - placed - more)) / BigInt(more + 1);
      }
    });
    byPlaced = next;
  }
  return new Map([...(byPlaced[count] as Ways)].sort(([a], [b]) => a - b));
}
