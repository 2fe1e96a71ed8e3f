import type { Random } from '../../../engine/random.ts';
import { type Chain, isInRange, numbersIn } from '../../core/semantics/names/sums.ts';

export type Placing = [id: string, number: number][];

export interface Room {
  /** The sections whose numbers are settled, by number. */
  owners: Map<number, string>;
  /** The numbers that the others would like to keep. */
  kept: Map<string, number>;
  /** The highest number that the book needs, if it is to have no gaps. */
  last: number;
  suits(id: string, number: number): boolean;
  /** How near this number would put the section to those that it is linked with. */
  crowding(id: string, number: number): number;
}

const isLess = (a: number[], b: number[]): boolean =>
  (a.map((cost, index) => cost - (b[index] ?? 0)).find(Boolean) ?? 0) < 0;

/**
 * The best free numbers for sections that sums tie together. First they must not stick out beyond the others, which
 * would give the secret away; then they should move the fewest sections; then avoid the last number, which many
 * readers peek at; then stand away from their links.
 */
export function placeChain(chain: Chain, room: Room, random: Random): Placing | undefined {
  const { owners, kept, last } = room;
  const holders = new Map([...kept].map(([id, number]) => [number, id]));
  const [lowest = ''] = [...chain].sort(([, a], [, b]) => a - b)[0] ?? [];
  let best: { placing: Placing; costs: number[] } | undefined;
  for (let first = 1; isInRange(first) && (first <= last || !best); first++) {
    const placing = numbersIn(chain, lowest, first);
    if (!placing.every(([id, number]) => isInRange(number) && !owners.has(number) && room.suits(id, number))) continue;
    const total = (cost: (id: string, number: number) => number): number =>
      placing.reduce((sum, [id, number]) => sum + cost(id, number), 0);
    const costs = [
      total((_, number) => Math.max(0, number - last)),
      total((id, number) => (kept.get(id) === number ? 0 : Number(kept.has(id)) + Number(holders.has(number)))),
      total((_, number) => Number(number === last)),
      total(room.crowding),
      random.between(0, 1_000_000),
    ];
    if (!best || isLess(costs, best.costs)) best = { placing, costs };
  }
  return best?.placing;
}
