import { describe, expect, it } from 'vitest';
import { codesOf, errorsOf, playOf } from '../support/table.ts';

const resultOf = (expression: string, dice: number[] = [], start = '0') => {
  const table = playOf(`## 1\n\n:set[x = ${expression}]\n\n::end`, `state: { x: ${start} }`, dice);
  expect([table.outcome, table.dice]).toEqual(['end', []]);
  return table.values.x;
};

describe('expressions', () => {
  it.each([
    ['2 + 3 * 4', 14],
    ['(2 + 3) * 4', 20],
    ['2 * 3 * 4', 24],
    ['10 - 3 - 2', 5],
    ['7 / 2', 3],
    ['-7 / 2', -4],
    ['min(4, 2) + max(4, 9)', 11],
    ['if(1 < 2, 5, 6)', 5],
  ])('%s is %i', (expression, value) => {
    expect(resultOf(expression)).toBe(value);
  });

  it.each([
    ['1 == 1 and 1 != 2', true],
    ['1 < 1 or 1 > 1', false],
    ['1 <= 1 and 1 >= 1', true],
    ['not true or true', true],
    ['true or true and false', true],
    ['not 1 == 1', false],
  ])('%s is %s', (expression, value) => {
    expect(resultOf(expression, [], String(!value))).toBe(value);
  });

  it.each([
    ['2d6', [3, 5], 8],
    ['D20+20', [17], 37],
    ['d100', [100], 100],
    ['d%', [73], 73],
    ['d66', [3, 5], 35],
    ['4d6kh3', [1, 6, 2, 5], 13],
  ])('%s with %j is %i', (expression, dice, value) => {
    expect(resultOf(expression, dice)).toBe(value);
  });

  it('changes values with =, += and -=, in order', () => {
    expect(playOf('## 1\n\n:set[x = 5; x += 2d6; x -= 1]\n\n::end', 'state: { x: 0 }', [1, 2]).values.x).toBe(7);
  });

  it.each([':go[1]{if="d6 > 3"} :go[2]', ':::if[d6 > 3]\nYes.\n:::\n\n::go[2]', ':show[d6] :go[2]'])(
    'may not roll in %s',
    (text) => {
      expect(codesOf(`## 1\n\n${text}\n\n## 2\n\n::end`)).toEqual(['bad-expression']);
    },
  );
});

describe('ranges', () => {
  const roll = (dice: string, ...heads: string[]) =>
    `## 1\n\n::roll[${dice}]\n\n${heads.map((head, index) => `- ${head}: Row ${index}.`).join('\n')}\n\n::end`;

  it.each([
    ['3', [3]],
    ['1-7', [1, 2, 3, 4, 5, 6, 7]],
    ['1–7', [1, 2, 3, 4, 5, 6, 7]],
    ['1 - 7', [1, 2, 3, 4, 5, 6, 7]],
    ['01-07', [1, 2, 3, 4, 5, 6, 7]],
    ['6, 7, 8', [6, 7, 8]],
    ['11+', [11, 12, 13]],
    ['2 or less', [-2, -1, 0, 1, 2]],
    ['12 or more', [12, 13]],
    ['-1', [-1]],
  ])('%s', (range, totals) => {
    const faces = Array.from({ length: 16 }, (_, index) => index + 1);
    const hits = faces.filter((face) => playOf(roll('d16 - 3', range, 'other'), '', [face]).text === 'Row 0.');
    expect(hits.map((face) => face - 3)).toEqual(totals);
  });

  it('reads 00 and 0 as the highest face of a bare d100 or d10', () => {
    expect(playOf(roll('d100', '01-95', '96-00'), '', [100]).text).toBe('Row 1.');
    expect(playOf(roll('d10', '1-9', '0'), '', [10]).text).toBe('Row 1.');
    expect(playOf(roll('d10 - 1', '0', '1-9'), '', [1]).text).toBe('Row 0.');
  });

  it('needs exactly one row for every total', () => {
    expect(errorsOf(roll('2d6', '2-6', '9-12'))).toMatchObject([
      { code: 'table-gap', message: expect.stringContaining('7-8') },
    ]);
    expect(errorsOf(roll('2d6', '2-7', '7-12'))).toMatchObject([
      { code: 'table-overlap', message: expect.stringContaining('7'), line: 6 },
    ]);
  });

  it('bounds a modifier by its min and max, and otherwise needs open ends', () => {
    const bounded = 'state: { wit: { start: 1, min: 0, max: 2 } }';
    expect(codesOf(roll('d6 + wit', '1-4', '5-8'), bounded)).toEqual([]);
    expect(errorsOf(roll('d6 + wit', '1-4', '5-7'), bounded)).toMatchObject([
      { code: 'table-gap', message: expect.stringContaining('8') },
    ]);
    expect(codesOf(roll('d6 + wit', '1-4', '5-8'), 'state: { wit: 1 }')).toEqual(['table-gap']);
    expect(codesOf(roll('d6 + wit', '4 or less', '5+'), 'state: { wit: 1 }')).toEqual([]);
    expect(codesOf(roll('d6 + wit', '1-4', 'other'), 'state: { wit: 1 }')).toEqual([]);
  });
});
