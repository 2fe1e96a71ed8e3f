import { expect, test } from 'vitest';
import { books, endingsOf, unfinished } from '../examples/books.ts';

test.each(books)('$name ends 2,000 random games, and is both won and lost', ({ folder }) => {
  const endings = endingsOf(folder, 2000);
  expect(unfinished(endings)).toEqual([]);
  expect(endings.map(({ outcome }) => outcome)).toEqual(expect.arrayContaining(['win', 'loss']));
});
