import { setImmediate as pause } from 'node:timers/promises';
import { Rulebook } from '../../../engine/rulebook.ts';
import type { Graph } from '../../../schema/graph.ts';
import type { Reach } from '../../../schema/story-map.ts';
import { defaultMaxSteps, playOneGame } from './one-game.ts';
import { seedOfGame } from './record.ts';

const MOST_GAMES = 1000;
const MOST_MS = 4000;

/** A quick playtest with random answers, for the story map. It lets other work run between games. */
export async function reachOf(graph: Graph): Promise<Reach> {
  const book = new Rulebook(graph);
  const maxSteps = defaultMaxSteps(graph.sections.length);
  const reached = new Map<string, number>();
  const deadline = performance.now() + MOST_MS;
  let games = 0;
  while (games < MOST_GAMES && performance.now() < deadline) {
    const entered = new Set<string>();
    const watch = () => ({ entered: (section: string) => void entered.add(section) });
    playOneGame(book, { seed: seedOfGame('map', games++), policy: 'random', maxSteps, watch });
    for (const section of entered) reached.set(section, (reached.get(section) ?? 0) + 1);
    await pause();
  }
  return { games, reached: Object.fromEntries(reached) };
}
