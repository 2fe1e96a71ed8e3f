import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nothingVanishes, tally } from './careless.ts';

const RUNS = Number(process.env.RUNS ?? 300);

test('in a book with slips that checks clean, every word is under the heading that it was written under', () => {
  fc.assert(nothingVanishes, { seed: 13, numRuns: RUNS });
  expect(tally.clean).toBeGreaterThan(RUNS / 10);
});
