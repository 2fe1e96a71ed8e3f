import { componentsOf } from '../../core/flow/components.ts';
import { type Link, solveChain } from './chain.ts';
import { WON } from './situations.ts';

/** A point at which a game waits for a roll or an answer. */
export interface State {
  /** Indices in the list of states. */
  next: number[];
  /** For a roll, the chance of each. */
  chances?: number[];
}

export interface BestPlay {
  /** Each state's chance of winning. */
  wins: Float64Array;
  /** For a question, the place in its `next` of the best answer. */
  best: Int32Array;
}

/** Only a real gain changes a decision. Rounding could otherwise swap a way out for an equally good way round. */
export const GAIN = 1 + 1e-13;

const MOST_SWEEPS = 20;

/** The last few digits are only rounding, and would keep a sure win from being 1. */
export const rounded = (chance: number): number => Number(chance.toPrecision(13));

/** Settles the states from the ends backwards. Each loop is solved by policy iteration, which ends on the exact answer. */
export function bestPlay(states: State[]): BestPlay {
  const wins = new Float64Array(states.length);
  const best = new Int32Array(states.length);
  wins[WON] = 1;
  const winAt = (index: number | undefined): number => wins[index as number] as number;

  /** Gives true if the state's decision has changed. */
  function improve(index: number): boolean {
    const { next, chances } = states[index] as State;
    if (next.length === 0) return false;
    if (chances) {
      wins[index] = chances.reduce((sum, chance, i) => sum + chance * winAt(next[i]), 0);
      return false;
    }
    const before = best[index] as number;
    let place = before;
    for (let i = 0; i < next.length; i++)
      if (winAt(next[i]) > winAt(next[place]) * GAIN && winAt(next[i]) > winAt(index) * GAIN) place = i;
    best[index] = place;
    wins[index] = winAt(next[place]);
    return place !== before;
  }

  function evaluate(loop: number[], places: Map<number, number>): void {
    const links = loop.map((index) => {
      const { next, chances } = states[index] as State;
      const link: Link = { within: new Map(), leaves: 0, wins: 0 };
      for (const [i, to] of (chances ? next : [next[best[index] as number] as number]).entries()) {
        const [chance, place] = [chances?.[i] ?? 1, places.get(to)];
        if (place !== undefined) link.within.set(place, chance);
        else {
          link.leaves += chance;
          link.wins += chance * winAt(to);
        }
      }
      return link;
    });
    for (const [place, value] of solveChain(links, loop.map(winAt)).entries()) wins[loop[place] as number] = value;
  }

  for (const component of componentsOf(states.keys(), (index) => (states[index] as State).next)) {
    const only = component[0] as number;
    if (component.length === 1 && !states[only]?.next.includes(only)) {
      improve(only);
      continue;
    }
    const loop = component.reverse();
    const places = new Map(loop.map((index, place) => [index, place]));
    const orders = [loop, loop.toReversed()];
    const sweep = (turn: number): boolean => (orders[turn % 2] as number[]).filter(improve).length > 0;
    do {
      // Cheap sweeps spread news of a better way, so that few exact rounds are needed.
      for (let turn = 0; turn < MOST_SWEEPS && (sweep(turn) || turn < 2); turn++);
      evaluate(loop, places);
    } while (sweep(0) || sweep(1));
  }
  return { wins, best };
}
