import { expect, test } from 'vitest';
import { solveExactly } from '../../compiler/analysis/solve/exact.ts';
import { guideTo } from '../../compiler/output/booklet/guide.ts';
import { waysOf } from '../../engine/distribution.ts';
import { Random } from '../../engine/random.ts';
import { errorsOf, graphOf, playOf, printOf } from '../support/table.ts';

const rolled = (dice, low, high) => `## 1\n\n::roll[${dice}]\n\n- ${low}: ::end[loss]\n- ${high}: ::end[win]\n`;
const DIE = { count: 1, sides: 10, zero: true };

test.each([
  ['d0-9', '0-6', '7-9', 0.3],
  ['d0–9 + 2', '2-3', '4-11', 0.8],
  ['2d0-9', '0-16', '17-18', 0.03],
  ['2d0-9kh1', '0', '1-9', 0.99],
  ['2d0-9kl1', '0', '1-9', 0.81],
  ['d00-99', '00-24', '25-99', 0.75],
  ['d10', '0-2', '3-9', 0.7],
  ['d10', '1-8', '9-0', 0.2],
])('%s, lost on %s and won on %s', (dice, low, high, chance) => {
  expect(solveExactly(graphOf(rolled(dice, low, high))).win).toBeCloseTo(chance);
});

test('seeded dice show every face from 0 to 9, and the odds agree', () => {
  const faces = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
  expect([...new Set(new Random('a').roll({ ...DIE, count: 200 }))].sort()).toEqual(faces);
  expect([...waysOf(DIE).keys()]).toEqual(faces);
});

test('a real die may show 0, and not 10', () => {
  const game = playOf(rolled('d0-9', '0', '1-9'));
  expect(() => game.answer({ faces: [10] })).toThrow('from 0 to 9');
  expect(game.answer({ faces: [0] }).outcome).toBe('loss');
});

test.each(['d0-9', 'd10'])('a table on %s has a row for 0', (dice) => {
  const table = `dice: ${dice}\nrows: [{ roll: 0-1, text: Frost. }, { roll: 2-9, text: Thaw. }]`;
  const book = ['## 1\n\n::roll{table=sky}\n\n::end\n', '', [0], { 'tables/sky.yaml': table }];
  const game = playOf(...book);
  expect(game.text).toContain('Frost.');
  expect(game.book.table('sky').grid.chances).toEqual([expect.closeTo(0.2), expect.closeTo(0.8)]);
});

test('it is worded, and the guide explains it', () => {
  const graph = graphOf(rolled('d0-9 + 1', '1-5', '6-10'));
  expect(printOf(graph)).toContain('Roll one die numbered 0 to 9 and add 1.');
  expect(guideTo(graph, { hasSheet: false }).flat().join(' ')).toContain('0 counts as zero');
});

test('slips are named', () => {
  expect(errorsOf(rolled('d0-9', '1-5', '6-10'))[0].message).toBe('This roll has no outcome for 0.');
  expect(errorsOf(rolled('d0 - 9', '0-4', '5-9'))[0].hint).toContain('d0-9');
});
