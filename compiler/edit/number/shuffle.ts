import type { Random } from '../../../engine/random.ts';

export interface Shuffle {
  /** The sections that need a number. */
  loose: string[];
  /** The numbers that stay as they are. */
  fixed: Map<string, number>;
  links: [string, string][];
  /** Linked sections should be at least this many numbers apart. */
  apart: number;
}

const TRIES_PER_ROUND = 12;
const ROUNDS = 40;

/** Gives the loose sections the lowest free numbers in random order, then swaps pairs to part those that are linked. */
export function shuffle({ loose, fixed, links, apart }: Shuffle, random: Random): Map<string, number> {
  const numbers = new Map(fixed);
  const taken = new Set(fixed.values());
  const any = (count: number): string => loose[random.between(0, count - 1)] as string;
  const swap = (a: string, b: string): void => {
    const [first, second] = [numbers.get(a) as number, numbers.get(b) as number];
    numbers.set(a, second).set(b, first);
  };
  let next = 1;
  for (const [index, id] of loose.entries()) {
    while (taken.has(next)) next++;
    numbers.set(id, next++);
    swap(id, any(index + 1));
  }

  const neighbours = new Map<string, string[]>(loose.map((id) => [id, []]));
  for (const [from, to] of links) {
    if (from === to || !numbers.has(from) || !numbers.has(to)) continue;
    neighbours.get(from)?.push(to);
    neighbours.get(to)?.push(from);
  }
  // Squared, so that where there is no room to part them all, next-door neighbours are parted first.
  const crowding = (id: string): number =>
    (neighbours.get(id) ?? []).reduce((sum, other) => {
      const distance = Math.abs((numbers.get(id) as number) - (numbers.get(other) as number));
      return sum + Math.max(0, apart - distance) ** 2;
    }, 0);

  for (let round = 0; round < ROUNDS; round++) {
    for (const id of loose) {
      for (let tries = 0; tries < TRIES_PER_ROUND && crowding(id) > 0; tries++) {
        const other = any(loose.length);
        const before = crowding(id) + crowding(other);
        swap(id, other);
        if (crowding(id) + crowding(other) > before) swap(id, other);
      }
    }
  }
  return numbers;
}
