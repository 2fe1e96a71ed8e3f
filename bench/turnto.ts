// Run as a process of its own: plays a book at random for some seconds, as a playtest does, or writing the journal too.
import { readFileSync } from 'node:fs';
import { playOneGame } from '../compiler/analysis/playtest/one-game.ts';
import { Rulebook } from '../engine/rulebook.ts';
import { rateOf } from './rate.ts';

const [graph = '', seconds, journal] = process.argv.slice(2);
const book = new Rulebook(JSON.parse(readFileSync(graph, 'utf8')));
let games = 0;
const play = (): void => {
  const { ending } = playOneGame(book, {
    seed: String(games++),
    policy: 'random',
    maxSteps: 100_000,
    watch: () => ({ silent: !journal }),
  });
  if (ending.message) throw new Error(ending.message);
};
console.log(rateOf(play, Number(seconds)));
