import { closureOf } from '../../core/flow/components.ts';
import { TooLarge } from './budget.ts';

/** One state of a loop in which every decision has been made. */
export interface Link {
  /** The chance of moving to each other state of the loop, by its index there. */
  within: Map<number, number>;
  /** The chance of leaving the loop from here, and the chance of leaving it and going on to win. */
  leaves: number;
  wins: number;
}

const FIRST_SWEEPS = 200;
const MOST_WORK = 4e9;
const COST_OF_A_MAP = 20;
const TOLERANCE = 1e-14;

function sourcesOf(links: Link[]): Set<number>[] {
  const sources = links.map(() => new Set<number>());
  for (const [from, { within }] of links.entries()) for (const to of within.keys()) sources[to]?.add(from);
  return sources;
}

/**
 * Removes the states one by one, the least connected first, passing each one's chances to those that lead to it.
 * Nothing is ever subtracted, so a loop that is left only once in a billion rounds loses no precision.
 */
function eliminate(given: Link[], budget: number): number[] | undefined {
  const links = given.map((link) => ({ ...link, within: new Map(link.within) }));
  const sources = sourcesOf(links);
  const order: number[] = [];
  let work = 0;
  const remove = (index: number, link: Link, from: Set<number>): void => {
    link.within.delete(index);
    from.delete(index);
    const total = [...link.within.values()].reduce((sum, chance) => sum + chance, link.leaves) || 1;
    link.wins /= total;
    link.leaves /= total;
    for (const [to, chance] of link.within) {
      link.within.set(to, chance / total);
      sources[to]?.delete(index);
    }
    for (const source of from) {
      const other = links[source] as Link;
      const share = other.within.get(index) as number;
      other.within.delete(index);
      other.wins += share * link.wins;
      other.leaves += share * link.leaves;
      for (const [to, chance] of link.within) {
        other.within.set(to, (other.within.get(to) ?? 0) + share * chance);
        sources[to]?.add(source);
      }
    }
    order.push(index);
  };
  for (let [left, most] = [[...links.keys()], 1]; left.length > 0 && work <= budget; most = Math.ceil(most * 1.3)) {
    left = left.filter((index) => {
      const [link, from] = [links[index] as Link, sources[index] as Set<number>];
      const cost = link.within.size * from.size;
      if (cost > most || work > budget) return true;
      work += (cost + 1) * COST_OF_A_MAP;
      remove(index, link, from);
      return false;
    });
  }
  if (order.length < links.length) return undefined;
  const values = links.map(() => 0);
  for (const index of order.reverse()) {
    const { within, wins } = links[index] as Link;
    values[index] = [...within].reduce((sum, [to, chance]) => sum + chance * (values[to] as number), wins);
  }
  return values;
}

/** Goes round until the chance of still being in the loop, which bounds the error, is too small to matter. */
function iterate(links: Link[], from: number[], sweeps: number): number[] | undefined {
  const rows = links.map(({ within, wins }) => ({ targets: [...within.keys()], chances: [...within.values()], wins }));
  const values = [...from];
  const inside = links.map(() => 1);
  for (let sweep = 0; sweep < sweeps; sweep++) {
    let worst = 0;
    for (let index = 0; index < rows.length; index++) {
      const { targets, chances, wins } = rows[index] as (typeof rows)[number];
      let [value, stays] = [wins, 0];
      for (let i = 0; i < targets.length; i++) {
        value += (chances[i] as number) * (values[targets[i] as number] as number);
        stays += (chances[i] as number) * (inside[targets[i] as number] as number);
      }
      values[index] = value;
      inside[index] = stays;
      worst = Math.max(worst, stays);
    }
    if (worst < TOLERANCE) return values;
  }
  return undefined;
}

/** Each state's chance of winning. Elimination suits a thin, slow loop and iteration a dense, quick one, so they take turns. */
export function solveChain(given: Link[], guess: number[]): number[] {
  const sources = sourcesOf(given);
  const canWin = closureOf(
    [...given.keys()].filter((index) => given[index]?.wins),
    (index) => sources[index] ?? [],
  );
  const links = given.map((link, index) => (canWin.has(index) ? link : { within: new Map(), leaves: 1, wins: 0 }));
  const size = links.reduce((sum, { within }) => sum + within.size + 1, 0);
  for (let sweeps = FIRST_SWEEPS; sweeps * size < MOST_WORK; sweeps *= 4) {
    const values = eliminate(links, sweeps * size) ?? iterate(links, guess, sweeps);
    if (values) return values;
  }
  throw new TooLarge('it has a loop that is too large, and too seldom left');
}
