import type { Answer } from '../../../engine/request.ts';
import type { Ending } from '../../../schema/save.ts';

export type Counts = Map<string, number>;

/** One way of getting stuck or failing, with the shortest game that shows it. */
export interface Fault {
  ending: Ending;
  count: number;
  game: number;
  answers: Answer[];
}

export interface Spread {
  least: number;
  most: number;
}

/** What a batch of games came to. It holds only whole numbers, so tallies add up alike in any order. */
export interface Tally {
  runs: number;
  /** The counts of games, by what `record.ts` notes of each. */
  counts: Record<Measure, Counts>;
  ranges: Map<string, Spread>;
  faults: Map<string, Fault>;
}

export const MEASURES = ['endings', 'causes', 'steps', 'tracks', 'finals', 'sections', 'rows', 'todos'] as const;

export type Measure = (typeof MEASURES)[number];

/** A key made of several parts. No id or title can hold a line break. */
export const keyOf = (...parts: (string | number)[]): string => parts.join('\n');
export const partsOf = (key: string): string[] => key.split('\n');

export const emptyTally = (): Tally => ({
  runs: 0,
  counts: Object.fromEntries(MEASURES.map((measure) => [measure, new Map()])) as Tally['counts'],
  ranges: new Map(),
  faults: new Map(),
});

export function count(counts: Counts, key: string, times = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + times);
}

export function widen(ranges: Tally['ranges'], name: string, value: number): void {
  const range = ranges.get(name);
  if (!range) ranges.set(name, { least: value, most: value });
  else if (value < range.least) range.least = value;
  else if (value > range.most) range.most = value;
}

export function addFault(faults: Tally['faults'], key: string, fault: Fault): void {
  const known = faults.get(key);
  const shorter = known && (known.answers.length - fault.answers.length || known.game - fault.game) < 0 ? known : fault;
  faults.set(key, { ...shorter, count: fault.count + (known?.count ?? 0) });
}

export function addTally(total: Tally, more: Tally): void {
  total.runs += more.runs;
  for (const measure of MEASURES) {
    for (const [key, times] of more.counts[measure]) count(total.counts[measure], key, times);
  }
  for (const [name, { least, most }] of more.ranges) {
    widen(total.ranges, name, least);
    widen(total.ranges, name, most);
  }
  for (const [key, fault] of more.faults) addFault(total.faults, key, fault);
}
