import fc from 'fast-check';
import { it } from 'vitest';
import { compileBook, type Graph } from '../../compiler/index.ts';
import { expectSoundGame, unclamped } from './invariants.ts';

it('never has negative gold or food, a dead character acting, or a party off the map', () => {
  const book = unclamped(compileBook('.').graph as Graph);
  fc.assert(
    fc.property(fc.nat(), (seed) => expectSoundGame(book, String(seed))),
    { seed: 70, numRuns: 40, endOnFailure: true },
  );
});
