import { describe, expect, it } from 'vitest';
import { Game } from '../../compiler/index.ts';
import { graphOf, playOf } from '../support/table.ts';

const COUNTER = 'state: { n: 0 }';
const TABLE = { 'tables/t.yaml': 'dice: d2\nrows: [{ roll: 1, go: 1 }, { roll: 2, do: n += 1 }]' };

describe('a loop with no way out is ended long before the limit of steps', () => {
  it.each([
    '## 1\n::go[2]\n## 2\n::go[1]',
    '## 1\n:set[n += 1]\n::roll[d6]\n\n- 1-3: ::go[1]\n- 4-6: ::go[1]',
    '## 1\n::call[2]\n::go[1]\n## 2\n::return',
    '## 1\n::roll{table=t}\n::go[1]',
  ])('%j', (story) => {
    const { position, journal } = Game.start(graphOf(story, COUNTER, TABLE), { seed: '1' });
    expect(position.over?.outcome).toBe('stuck');
    expect(journal.length).toBeLessThan(1000);
  });
});

describe('a long loop that has a way out runs to its end', () => {
  it.each([
    ['an ending', '## 1\n:set[n += 1]\n:::if[n < 2000]\n::go[1]\n:::\n::end[win]', COUNTER],
    ['a return', '## 1\n::call[2]\n::end[win]\n## 2\n:set[n += 1]\n:::if[n < 2000]\n::go[2]\n:::\n::return', COUNTER],
    ['a bound', '## 1\n:set[n += 1]\n::go[1]\n## 2\n::end[win]', 'state: { n: { start: 0, max: 2000, at-max: 2 } }'],
  ])('%s', (_, story, state) => {
    expect(playOf(story, state)).toMatchObject({ outcome: 'win', values: { n: 2000 } });
  });
});

describe('at-min', () => {
  it('does not start its own section again', () => {
    const story = '## 1\n:set[hp -= 9]\n::end[win]\n## dead\n:set[hp -= 1]\n::end[loss]';
    expect(playOf(story, 'state: { hp: { start: 5, min: 0, at-min: dead } }')).toMatchObject({
      path: ['1', 'dead'],
      outcome: 'loss',
    });
  });

  it.each([
    [2, 'win'],
    [3, 'loss'],
    [4, 'loss'],
  ])('acts when the min rises to a value of 3: a rise of %i is a %s', (rise, outcome) => {
    const story = `## 1\n:set[tide += ${rise}]\n::end[win]\n## drowned\n:set[tide += 1]\n::end[loss]`;
    const state = 'state: { tide: 0, height: { start: 3, min: tide, at-min: drowned } }';
    expect(playOf(story, state).outcome).toBe(outcome);
  });
});
