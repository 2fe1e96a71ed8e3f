import { expect, it } from 'vitest';
import { BOOKS, expectGamesToSurvive } from '../editions/property.ts';
import { EDITS } from '../editions/random-edits.ts';

it.each(BOOKS)('40 games of $name outlive each kind of edit, made 8 times', ({ folder }) => {
  const edits = Array.from({ length: 8 }, () => Object.keys(EDITS)).flat();
  const tally = expectGamesToSurvive(folder, edits, 40);
  console.log(folder, tally);
  expect(tally['new line 2: nothing']).toBeGreaterThan(0);
});
