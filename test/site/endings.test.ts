import { expect, it } from 'vitest';
import { endingsOf } from '../../site/edition/endings.ts';
import { foundAmong } from '../../site/player/endings.ts';
import { edited } from '../editions/support.ts';
import { graphOf } from '../support/table.ts';

const STORY = `## Start\n\n:go[Pit] :go[Crown] :go[Duel] :go[Later]\n
## Pit\n\nYou fall.\n\n::end[loss]\n
## Crown\n\nYou rule.\n\n::end[win]\n
## Duel\n\n::roll[d6]\n\n- 1: ::end[loss]\n- 2: ::end[loss]\n- 3-6: ::end[win]\n
## Later\n\n::todo`;

it('counts an ending for each outcome of a section or table, and none for a todo', () => {
  const table = { 'tables/fate.yaml': 'title: Fate\ndice: d2\nrows: [{ roll: 1-2, do: end loss }]' };
  expect(endingsOf(graphOf(STORY, '', table)).map(({ name, outcome }) => `${name} ${outcome}`)).toEqual([
    'Pit loss',
    'Crown win',
    'Duel loss',
    'Duel win',
    'Fate loss',
  ]);
});

it.each<[string, [string, string][], string, string[]]>([
  ['is reworded', [['You fall.', 'Down you go.']], '', ['Pit']],
  ['gets a new heading by hand', [['Pit', 'Shaft']], '', ['Shaft']],
  [
    'is renamed and reworded',
    [
      ['Pit', 'Shaft'],
      ['fall', 'drop'],
    ],
    'aliases: { pit: shaft }',
    ['Shaft'],
  ],
  [
    'gives its id to another',
    [
      ['Pit', 'Shaft'],
      ['Duel', 'Pit'],
    ],
    'aliases: { pit: shaft }',
    ['Shaft'],
  ],
  ['is no longer an ending', [['You fall.\n\n::end[loss]', ':go[Crown]']], '', []],
])('follows a found ending that %s', (_, edits, yaml, names) => {
  const found = endingsOf(graphOf(STORY)).slice(0, 1);
  const graph = graphOf(edited(STORY, ...edits), yaml);
  expect(foundAmong(endingsOf(graph), [...found, ...found], graph.aliases).map(({ name }) => name)).toEqual(names);
});
