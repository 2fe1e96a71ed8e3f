import { expect, it } from 'vitest';
import { BOOKS, expectGamesToSurvive } from './property.ts';
import { EDITS } from './random-edits.ts';

it.each(BOOKS)('games of $name outlive random edits', ({ folder }) => {
  const edits = folder === '.' ? ['new line', 'delete a line'] : Object.keys(EDITS);
  expect(Object.keys(expectGamesToSurvive(folder, edits, 5)).length).toBeGreaterThan(1);
});
