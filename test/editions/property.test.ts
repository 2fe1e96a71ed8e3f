import { expect, it } from 'vitest';
import { BOOKS, expectGamesToSurvive } from './property.ts';

// Every edit is a compilation, so the kinds are shared out among the smaller books. The soak makes each in all, and in Seventy Days.
const SLICES = {
  armoury: ['reword everything', 'new value', 'remove a row', 'swap options'],
  'barbarian-matinee': ['new lines everywhere', 'double a line'],
  classic: ['reword everything'],
  beasts: ['rename', 'remove a section', 'lower a bound'],
  warband: ['reword everything', 'delete a line', 'change a number'],
};

it.each(BOOKS.filter(({ name }) => name in SLICES))('games of $name outlive random edits', ({ name, folder }) => {
  const tally = expectGamesToSurvive(folder, SLICES[name], 4);
  expect(tally[`${SLICES[name][0]} 2: nothing`]).toBeGreaterThan(0);
});
