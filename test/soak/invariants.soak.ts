import { it } from 'vitest';
import { compileBook, type Graph } from '../../compiler/index.ts';
import { expectSoundGame, unclamped } from '../seventy-days/invariants.ts';

it('ends 10,000 random games of Seventy Days in a win or a loss, with its invariants held throughout', () => {
  const book = unclamped(compileBook('.').graph as Graph);
  for (let game = 0; game < 10_000; game++) expectSoundGame(book, `soak ${game}`);
});
