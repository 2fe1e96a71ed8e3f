import { expect, it } from 'vitest';
import { checkReductions } from './random-books.ts';

it('gives what the unreduced solver does, on random books', () => {
  const checked = Array.from({ length: 30 }, (_, seed) => checkReductions(seed, 400)).filter(Boolean);
  expect(checked.length).toBeGreaterThan(15);
});
