import { beforeAll, describe, expect, it } from 'vitest';
import type { Tally } from '../../compiler/analysis/playtest/tally.ts';
import { compileBook, type Graph } from '../../compiler/index.ts';
import {
  endedBefore,
  ONE_ACTION_PLAYERS,
  playtest,
  summaryOf,
  winsOf,
  withScenarios,
} from '../seventy-days/playtests.ts';

const RUNS = { sensible: 2000, random: 2000, ...Object.fromEntries(ONE_ACTION_PLAYERS.map((name) => [name, 300])) };

describe('the balance of Seventy Days', () => {
  const graph = compileBook('.').graph as Graph;
  const tallies = new Map<string, Tally>();
  const tallyFor = (player: string) => tallies.get(player) as Tally;
  const summaryFor = (player: string) => summaryOf(graph, tallyFor(player));
  const winRate = (player: string) => summaryFor(player).rates.win.rate;

  beforeAll(async () => {
    for (const [player, runs] of Object.entries(RUNS)) {
      tallies.set(player, await playtest(graph, player, runs));
      const endings = summaryFor(player).endings.map(({ section, count }) => `${section} ${count}`);
      console.log(
        `${player}, ${runs} games: ${endings.join(', ')}; before day 10, ${endedBefore(10, tallyFor(player))}`,
      );
    }
  }, 3_600_000);

  it('lets the sensible player win from 15% to 35% of games', () => {
    expect(winRate('sensible')).toBeGreaterThanOrEqual(0.15);
    expect(winRate('sensible')).toBeLessThanOrEqual(0.35);
  });

  it('shares those wins among three or more ways, none of which has over 70%', () => {
    const summary = summaryFor('sensible');
    const shares = winsOf(summary).map(({ count }) => count / summary.outcomes.win);
    expect(shares.filter((share) => share >= 0.05).length).toBeGreaterThanOrEqual(3);
    expect(Math.max(...shares)).toBeLessThanOrEqual(0.7);
  });

  it("ends fewer than 10% of the sensible player's games before day 10", () => {
    expect(endedBefore(10, tallyFor('sensible'))).toBeLessThan(RUNS.sensible / 10);
  });

  it('lets the random player win under 3%', () => {
    expect(winRate('random')).toBeLessThan(0.03);
  });

  it.each(ONE_ACTION_PLAYERS)('pays less for nothing but %s than for sense', (player) => {
    expect(winRate(player)).toBeLessThan(winRate('sensible'));
  });

  it.each(Object.entries(RUNS))('ends every game of the %s player in a win or a loss', (player, runs) => {
    const { win, loss } = summaryFor(player).outcomes;
    expect(win + loss).toBe(runs);
  });

  it('runs every section and every row of every roll, in a playtest or a scenario', () => {
    expect(summaryOf(graph, withScenarios([...tallies.values()])).unreached).toEqual({ sections: [], rows: [] });
  });
});
