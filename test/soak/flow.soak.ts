import { expect, it } from 'vitest';
import { disagreements } from '../flow/random-books.ts';

it('check agrees with play on 3,000 random books', () => {
  expect(
    Array.from({ length: 3000 }, (_, seed) => disagreements(`soak/${seed}`))
      .flat()
      .slice(0, 3),
  ).toEqual([]);
});
