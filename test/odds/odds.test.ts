import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { oddsOf } from '../../compiler/analysis/odds/index.ts';
import { folderOf, turnto } from '../support/folders.ts';
import { errorsOf, filesOf } from '../support/table.ts';

const fractions = (...asked) =>
  Object.fromEntries(oddsOf(...asked).rows.map(({ result, fraction }) => [result, fraction]));

const gcd = (a, b) => (b ? gcd(b, a % b) : a);

// An expression is made together with the list of its results, one for each equally likely fall of its dice.
const throws = (count, sides) =>
  count === 0
    ? [[]]
    : throws(count - 1, sides).flatMap((rest) => Array.from({ length: sides }, (_, face) => [face + 1, ...rest]));
const sum = (faces) => faces.reduce((a, b) => a + b, 0);

const dice = fc
  .tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 2, max: 6 }), fc.constantFrom('', 'kh', 'kl'), fc.nat(3))
  .map(([count, sides, keep, some]) => {
    const kept = keep ? (some % count) + 1 : count;
    const results = throws(count, sides).map((faces) =>
      sum(faces.sort((a, b) => (keep === 'kl' ? a - b : b - a)).slice(0, kept)),
    );
    return { text: `${count}d${sides}${keep && keep + kept}`, results };
  });
const leaf = fc.oneof(
  dice,
  fc.integer({ min: -3, max: 9 }).map((n) => ({ text: `(${n})`, results: [n] })),
  fc.constant({ text: 'd66', results: throws(2, 6).map(([tens, units]) => tens * 10 + units) }),
  fc.constant({ text: 'd%', results: throws(1, 100).map(sum) }),
  fc.constant({ text: 'pick([1, 1, 5])', results: [1, 1, 5] }),
);
const NUMERIC = [
  ['(A + B)', (a, b) => a + b],
  ['(A - B)', (a, b) => a - b],
  ['(A * B)', (a, b) => a * b],
  ['(A / (max(B, 0) + 1))', (a, b) => Math.floor(a / (Math.max(b, 0) + 1))],
  ['min(A, B)', Math.min],
  ['max(A, -B)', (a, b) => Math.max(a, -b)],
  ['if(A > 3, B, 0)', (a, b) => (a > 3 ? b : 0)],
];
const TESTS = [
  ['A <= B', (a, b) => a <= b],
  ['A == B', (a, b) => a === b],
  ['A > 4 and not B < 3', (a, b) => a > 4 && !(b < 3)],
  ['A != 4 or B >= 5', (a, b) => a !== 4 || b >= 5],
];
const joined = (forms, left, right) =>
  fc
    .tuple(fc.constantFrom(...forms), left, right)
    .filter(([, a, b]) => a.results.length * b.results.length <= 30_000)
    .map(([[form, combine], a, b]) => ({
      text: form.replace('A', a.text).replace('B', b.text),
      results: a.results.flatMap((x) => b.results.map((y) => combine(x, y))),
    }));
const expression = fc.oneof(
  leaf,
  joined([...NUMERIC, ...TESTS], joined(NUMERIC, leaf, leaf), leaf),
  joined(NUMERIC, leaf, leaf),
);

describe('odds', () => {
  it('agrees with listing every fall of the dice', () => {
    const agrees = ({ text, results }) => {
      const counts = {};
      for (const result of results) counts[result] = (counts[result] ?? 0) + 1;
      const all = results.length;
      const expected = Object.entries(counts).map(([result, n]) => [result, `${n / gcd(n, all)}/${all / gcd(n, all)}`]);
      expect(fractions(text)).toEqual(Object.fromEntries(expected));
    };
    fc.assert(fc.property(expression, agrees), { seed: 6, numRuns: 200 });
  });

  it('agrees with check on which totals need a row', () => {
    const plain = NUMERIC.filter(([form]) => !form.startsWith('if'));
    const rolled = joined(plain, dice, leaf).filter(({ text }) => !text.includes('pick'));
    const agrees = ({ text, results }, index) => {
      const totals = [...new Set(results.map((total) => total + 0))];
      const gapsWith = (rows) =>
        errorsOf(`## 1\n::roll[${text}]\n\n- ${rows.join(', ')}: ::end`).map(({ message }) => message);
      const left = totals[index % totals.length];
      expect(gapsWith(totals)).toEqual([]);
      expect(gapsWith([99_999, ...totals.filter((total) => total !== left)])).toEqual([
        `This roll has no outcome for ${left}.`,
      ]);
    };
    fc.assert(fc.property(rolled, fc.nat(), agrees), { seed: 6, numRuns: 60 });
  });

  it('counts 100d100 exactly', () => {
    const found = fractions('100d100');
    expect(Object.keys(found)).toHaveLength(9901);
    expect(found[100]).toBe(`1/${100n ** 100n}`);
    // Any one of the hundred dice can be the 2.
    expect(found[101]).toBe(`1/${100n ** 99n}`);
    expect(found[5000]).toBe(found[5100]);
  });

  it('adds two large rolls as it does one of both', () => {
    expect(fractions('12d20 + 9d20')).toEqual(fractions('21d20'));
    expect(fractions('12d20 - 9d20 + 189')).toEqual(fractions('21d20'));
  });

  it('weighs a number of dice that is itself rolled', () => {
    expect(fractions('dice(d2, 2)')).toEqual({ 1: '1/4', 2: '3/8', 3: '1/4', 4: '1/8' });
  });

  it("gives a table's rows, with a modifier", () => {
    const table = 'dice: 2d6\nrows: [{ roll: 2-6 }, { roll: 7 }, { roll: 8-12 }]';
    const book = folderOf(filesOf('## 1\n::roll{table=a}\n::end', '', { 'tables/a.yaml': table }));
    expect(fractions('a', { book })).toEqual({ '2-6': '5/12', 7: '1/6', '8-12': '5/12' });
    expect(fractions('a', { book, add: '1' })).toEqual({ '2-6': '5/18', 7: '5/36', '8-12': '5/9', 'no row': '1/36' });
  });

  it.each([
    ['2d6 +', /bad-expression/],
    ['2d6 + wit', /no value "wit"/],
    ['d6 / (d2 - 1)', /divided by zero/],
    ['1000d10000', /too many outcomes/],
    ['"text"', /Odds are of a number or a test/],
  ])('refuses %s', (text, message) => {
    expect(() => oddsOf(text)).toThrow(message);
  });

  it('prints only the distribution as JSON', () => {
    const { status, stdout } = turnto(folderOf(), 'odds', '2d2', '--format', 'json');
    expect([status, JSON.parse(stdout)]).toEqual([0, { distribution: { 2: '1/4', 3: '1/2', 4: '1/4' } }]);
  });
});
