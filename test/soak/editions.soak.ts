import { expect, it } from 'vitest';
import { BOOKS, expectGamesToSurvive } from '../editions/property.ts';
import { EDITS } from '../editions/random-edits.ts';

it.each(BOOKS)('30 games of $name outlive each kind of edit, made 4 times', ({ folder }) => {
  const edits = Array.from({ length: 4 }, () => Object.keys(EDITS)).flat();
  const tally = expectGamesToSurvive(folder, edits, 30);
  console.log(folder, tally);
  expect(tally['reword everything 2: nothing']).toBeGreaterThan(0);
});
