import { advance } from '../../../engine/machine.ts';
import { copyPosition, startPosition } from '../../../engine/position.ts';
import type { Graph } from '../../../schema/graph.ts';
import type { Position } from '../../../schema/save.ts';
import type { Value } from '../../../schema/value.ts';
import { rounded } from './best-play.ts';
import { TooLarge } from './budget.ts';
import type { Steps } from './steps.ts';

/** One way that a game can begin, once its values have been rolled. */
export interface Start {
  position: Position;
  chance: number;
}

/** How the chance of winning depends on one value that is rolled at the start. */
export interface StartingScore {
  name: string;
  label: string;
  /** `chance` is that of starting with the score. */
  scores: { score: number; chance: number; win: number }[];
}

const MOST_STARTS = 200_000;
const BEGUN = Symbol('begun');

/** In order, so that starts which are alike come together. Also gives the names of the values that are rolled. */
export function startsOf(steps: Steps): { starts: Start[]; rolled: Set<string> } {
  const { book } = steps;
  const starts = new Map<string, Start>();
  const rolled = new Set<string>();
  const entered = (): never => {
    throw BEGUN;
  };
  let tried = 0;
  const rollOn = (position: Position, chance: number): void => {
    if (++tried > MOST_STARTS) throw new TooLarge(`it has more than ${MOST_STARTS.toLocaleString('en')} ways to start`);
    try {
      const { request } = advance(book, position, undefined, { silent: true, entered });
      if (request.kind === 'roll') {
        rolled.add(book.graph.state.find(({ name }) => !Object.hasOwn(position.values, name))?.name ?? '');
        for (const { faces, chance: share } of steps.throwsOf(request.dice))
          rollOn({ ...copyPosition(position), dice: [...position.dice, faces] }, chance * share);
        return;
      }
    } catch (stop) {
      if (stop !== BEGUN) throw stop;
    }
    const key = JSON.stringify(position);
    starts.set(key, { position, chance: chance + (starts.get(key)?.chance ?? 0) });
  };
  rollOn(startPosition(book), 1);
  return { starts: [...starts.values()], rolled };
}

export function startingScores(
  graph: Graph,
  rolled: Set<string>,
  starts: (Start & { win: number })[],
): StartingScore[] {
  return graph.state.flatMap(({ name, label, type }) => {
    if (!rolled.has(name) || type.kind !== 'number') return [];
    const sums = new Map<Value | undefined, { score: number; chance: number; win: number }>();
    for (const { position, chance, win } of starts) {
      const score = position.values[name];
      if (typeof score !== 'number') continue;
      const sum = sums.get(score) ?? { chance: 0, win: 0 };
      sums.set(score, { score, chance: sum.chance + chance, win: sum.win + chance * win });
    }
    const scores = [...sums.values()]
      .sort((a, b) => a.score - b.score)
      .map(({ score, chance, win }) => ({ score, chance: rounded(chance), win: rounded(win / chance) }));
    return [{ name, label, scores }];
  });
}
