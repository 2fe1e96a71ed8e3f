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
  const ways = dice.keep ? keptWays(dice, dice.keep) : sumWays(dice);
  const lower = Math.abs(dice.keep ?? dice.count);
  return dice.zero ? new Map([...ways].map(([total, count]) => [total - lower, count])) : ways;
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
  const kept = Math.min(count, Math.abs(keep));
  const empty = (): Ways[] => Array.from({ length: kept }, () => new Map());
  const settled: Ways = new Map();
  let byPlaced = empty();
  byPlaced[0]?.set(0, 1n);
  for (let step = 0; step < sides; step++) {
    const face = keep > 0 ? sides - step : step + 1;
    const worse = BigInt(sides - step - 1);
    const next = empty();
    byPlaced.forEach((ways, placed) => {
      const left = count - placed;
      // Of all the ways for the dice that are left to show this face or worse, those that fill the kept places.
      let filling = (worse + 1n) ** BigInt(left);
      let choices = 1n;
      for (let more = 0; placed + more < kept; more++) {
        for (const [total, weight] of ways) addWays(next[placed + more] as Ways, total + face * more, weight * choices);
        filling -= choices * worse ** BigInt(left - more);
        choices = (choices * BigInt(left - more)) / BigInt(more + 1);
      }
      for (const [total, weight] of ways) addWays(settled, total + face * (kept - placed), weight * filling);
    });
    byPlaced = next;
  }
  return new Map([...settled].sort(([a], [b]) => a - b));
}

const MOST_WORK = 12_000_000;

/** Whether `waysOf` can answer within a few seconds. */
export function isCountable({ count, sides, keep, digits }: Dice): boolean {
  if (digits) return sides ** count <= 1_000_000;
  const steps = keep ? (sides ** 2 * (Math.abs(keep) - 1) * keep ** 2) / 6 + sides * 20 : (count ** 2 * sides) / 2;
  // The counts themselves grow longer with every die.
  return steps * (1 + (count * Math.log2(sides)) / 1000) <= MOST_WORK;
}
