import { describe, expect, it } from 'vitest';
import { booksWithRules as books } from '../examples/books.ts';
import { FAULTS, mutate } from '../flow/mutants.ts';

/** For each kind of fault in each book. */
const PLACES = Number(process.env.MUTANTS ?? 10);

describe.each([...books, { name: 'Seventy Days', folder: '.' }])('faults planted in $name', ({ name, folder }) => {
  it('are each caught at their line, with no cascade', async () => {
    const results = [];
    for (const code of Object.keys(FAULTS)) {
      results.push(mutate(folder, code, PLACES));
      // The test runner gives up on a worker that never answers.
      await new Promise((resolve) => setTimeout(resolve));
    }
    const planted = results.reduce((sum, result) => sum + result.planted, 0);
    console.log(`${name}: ${planted} faults planted`);
    expect(planted).toBeGreaterThan(PLACES * 10);
    expect(results.flatMap(({ failures }) => failures)).toEqual([]);
  });
});
