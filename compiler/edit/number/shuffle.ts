import type { Random } from '../../../engine/random.ts';

export interface Shuffle {
  /** The sections that need a number. */
  loose: string[];
  /** The numbers that stay as they are. */
  fixed: Map<string, number>;
  /** The sections that each is linked with. */
  neighbours: Map<string, string[]>;
  /** Linked sections should be at least this many numbers apart. */
  apart: number;
  /** Whether the number is fit for the section, while the others have these. */
  suits(id: string, number: number, numbers: Map<string, number>): boolean;
}

const TRIES_PER_ROUND = 12;
const ROUNDS = 40;
/** More than any crowding. */
const UNFIT = 1e9;

/** Squared, so that where there is no room to part all linked sections, next-door neighbours are parted first. */
export const closeness = (a: number, b: number, apart: number): number => Math.max(0, apart - Math.abs(a - b)) ** 2;

/** Gives the loose sections the lowest free numbers in random order, then swaps pairs to part those that are linked. */
export function shuffle({ loose, fixed, neighbours, apart, suits }: Shuffle, random: Random): Map<string, number> {
  const numbers = new Map(fixed);
  const taken = new Set(fixed.values());
  const any = (count: number): string => loose[random.between(0, count - 1)] as string;
  const numberOf = (id: string): number => numbers.get(id) ?? 0;
  const swap = (a: string, b: string): void => {
    const [first, second] = [numberOf(a), numberOf(b)];
    numbers.set(a, second).set(b, first);
  };
  let next = 1;
  for (const [index, id] of loose.entries()) {
    while (taken.has(next)) next++;
    numbers.set(id, next++);
    swap(id, any(index + 1));
  }

  const isFit = (id: string): boolean => suits(id, numberOf(id), numbers);
  const crowding = (id: string): number =>
    (neighbours.get(id) ?? []).reduce(
      (sum, other) => sum + (numbers.has(other) ? closeness(numberOf(id), numberOf(other), apart) : 0),
      isFit(id) ? 0 : UNFIT,
    );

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
  // With few loose sections there may have been nothing to swap with.
  for (const id of loose) {
    while (!isFit(id)) {
      while (taken.has(next)) next++;
      numbers.set(id, next++);
    }
  }
  return numbers;
}
