import type { Rulebook } from '../../../engine/rulebook.ts';
import { sheetOf } from '../../../engine/sheet.ts';
import { playOneGame } from './one-game.ts';
import type { LoadedPolicy } from './policy.ts';
import { Scenes } from './scenes.ts';
import { addFault, count, emptyTally, keyOf, type Tally, widen } from './tally.ts';

export interface Trial {
  seed: string;
  maxSteps: number;
}

/** Each game has a seed of its own, so it is the same game whichever thread or shard plays it. */
export const seedOfGame = (seed: string, game: number): string => `${seed}/${game}`;

function recordGame(book: Rulebook, policy: LoadedPolicy, trial: Trial, game: number, tally: Tally): void {
  const { counts } = tally;
  const sections = new Set<string>();
  const rows = new Set<string>();
  const todos = new Set<string>();
  const scenes = new Scenes(book);
  const { ending, answers, position } = playOneGame(book, {
    seed: seedOfGame(trial.seed, game),
    maxSteps: trial.maxSteps,
    policy,
    watch: (now) => ({
      entered(section) {
        sections.add(section);
        scenes.enter(now, section);
      },
      leaving: () => scenes.leave(now),
      landed: ({ unit, at }, row) => rows.add(keyOf(unit, at, row)),
      unfinished: (section) => todos.add(section),
      stored: (name, value) => typeof value === 'number' && widen(tally.ranges, name, value),
    }),
  });

  tally.runs++;
  count(counts.endings, keyOf(ending.outcome, ending.section, ending.todo ? 'todo' : ''));
  if (ending.outcome === 'loss') count(counts.causes, keyOf(ending.section, scenes.causeOf(position, ending.section)));
  count(counts.steps, keyOf(answers.length));
  for (const section of sections) count(counts.sections, section);
  for (const row of rows) count(counts.rows, row);
  for (const section of todos) count(counts.todos, section);
  for (const [name, value] of Object.entries(position.values)) {
    if (typeof value === 'number') count(counts.finals, keyOf(name, value));
  }
  if (book.graph.views.some(({ type }) => type === 'track')) {
    for (const panel of sheetOf(book, position)) {
      if (panel.type === 'track') count(counts.tracks, keyOf(panel.title.replaceAll('\n', ' '), panel.value));
    }
  }
  if (ending.outcome === 'stuck' || ending.outcome === 'error') {
    // A game cut off at the step limit could be anywhere, so all of those are one fault.
    const place = position.over || ending.outcome === 'error' ? ending.section : '';
    addFault(tally.faults, keyOf(ending.outcome, place, ending.message ?? ''), { ending, count: 1, game, answers });
  }
}

export function recordGames(book: Rulebook, policy: LoadedPolicy, trial: Trial, games: number[]): Tally {
  const tally = emptyTally();
  for (const game of games) recordGame(book, policy, trial, game, tally);
  return tally;
}
