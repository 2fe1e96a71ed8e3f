import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { Histogram } from '../../compiler/analysis/playtest/histogram.tsx';
import { distributionOf } from '../../compiler/analysis/playtest/statistics.ts';

const drawn = (games) => render(h(Histogram, { title: 'Days', unit: 'Day', of: distributionOf(games) }));
const labels = (chart, axis) =>
  [...chart.matchAll(new RegExp(`class="${axis}">.*?>(-?\\d+)</text>`, 'g'))].map(([, label]) => label).join(' ');

test.each([
  ['one value', [[4, 1]], '0 1', '4'],
  [
    'a few values',
    [
      [-1, 3],
      [2, 7],
    ],
    '0 2 4 6 8',
    '-1 0 1 2',
  ],
  [
    'a wide spread',
    [
      [13, 90],
      [14, 80],
      [187, 1],
    ],
    '0 50 100 150 200',
    '50 100 150',
  ],
])('a histogram of %s has round figures on both scales', (_, games, up, along) => {
  expect([labels(drawn(games), 'games'), labels(drawn(games), 'values')]).toEqual([up, along]);
});

test('a bar stands as high as its games on the scale, and says what it holds', () => {
  const chart = drawn([
    [13, 90],
    [14, 80],
    [187, 1],
  ]);
  // 170 games on a scale of 200 that is 140 high.
  expect(chart).toContain('y="21" height="119"><title>10 to 14: 170 games');
  expect(chart).toContain('Day, 5 to a bar');
});
