import { describe, expect, it } from 'vitest';
import { compileFiles, type Graph, SaveError } from '../../compiler/index.ts';
import { played, restored } from './support.ts';

const story = (first: string, second: string) =>
  `## 1\n\n${first}\n\nOnward: :go[2].\n\n## 2\n\n${second}\n\nOnward: :go[3].\n\n## 3\n\n::end`;
const SEA = story('The tide is out, and the boats lie on their sides.', 'A heron watches you cross the flats.');
const HILL = story('Snow has closed the pass for a week now.', 'The mule will not take another step.');
const book = (yaml: string, text = SEA) => compileFiles({ 'book.yaml': yaml, 'sections/a.md': text }).graph as Graph;

describe('an exported game', () => {
  it.each([
    ['has a new title', 'title: Ebb', 'title: Low Water', SEA],
    ['has a new title and a mended word', 'title: Ebb', 'title: Low Water', SEA.replace('heron', 'crane')],
    ['has been given an id', 'title: Ebb', 'title: Ebb\nid: mine', SEA],
    ['has kept only its id', 'title: Ebb\nid: mine', 'title: Snow\nid: mine', HILL],
  ])('opens in a book that %s', (_, before, after, text) => {
    const game = restored(played(book(before), 'Onward'), book(after, text));
    expect([game.request, game.save().book]).toMatchObject([{ section: '2' }, book(after).book.id]);
  });

  it.each([
    ['has only its title', 'title: Ebb', 'title: Ebb', HILL],
    ['has nothing in common with it', 'title: Ebb', 'title: Snow', HILL],
    ['has its text but another id', 'title: Ebb\nid: mine', 'title: Ebb\nid: yours', SEA],
  ])('is refused by a book that %s', (_, before, after, text) => {
    expect(() => restored(played(book(before), 'Onward'), book(after, text))).toThrow(SaveError);
  });
});
