import { expect, it } from 'vitest';
import { checkReductions } from '../solve/random-books.ts';

const BOOKS = Number(process.env.BOOKS ?? 2000);

it('solve agrees with the unreduced solver on random books', () => {
  const checked = Array.from({ length: BOOKS }, (_, seed) => checkReductions(1000 + seed, 3000)).filter(Boolean);
  expect(checked.length).toBeGreaterThan(BOOKS / 2);
});
