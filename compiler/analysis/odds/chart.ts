import { withoutControls } from '../../core/diagnostics/pretty.ts';
import { bar, columns, percent } from '../../output/text/layout.ts';
import type { Odds } from './index.ts';

const MOST_LINES = 100;
const MOST_FRACTION = 25;
const MOST_WORDS = 50;
const NEGLIGIBLE = 1e-5;

/** Gathers a long list of totals into runs, and leaves the thin tails as one run each. */
function grouped(rows: Odds['rows']): Odds['rows'] {
  const end = (some: Odds['rows']): number => {
    let tail = 0;
    return some.findIndex(({ chance }) => {
      tail += chance;
      return tail > NEGLIGIBLE;
    });
  };
  const [from, to] = [end(rows), rows.length - end(rows.toReversed())];
  const size = Math.ceil((to - from) / 40);
  const middle = Array.from({ length: Math.ceil((to - from) / size) }, (_, i) =>
    rows.slice(from + i * size, Math.min(to, from + (i + 1) * size)),
  );
  return [rows.slice(0, from), ...middle, rows.slice(to)]
    .filter((run) => run.length > 0)
    .map((run) => ({
      result: run.length > 1 ? `${run[0]?.result} to ${run.at(-1)?.result}` : `${run[0]?.result}`,
      fraction: '',
      chance: run.reduce((sum, { chance }) => sum + chance, 0),
    }));
}

export function oddsText({ rows: all, mean, notes }: Odds): string {
  const rows = all.length > MOST_LINES && mean !== undefined ? grouped(all) : all;
  const exact = rows === all && rows.every(({ fraction }) => fraction.length <= MOST_FRACTION);
  const likeliest = rows.reduce((most, { chance }) => Math.max(most, chance), 0);
  const width = rows[0]?.words === undefined ? 40 : 20;
  const lines = rows.map(({ result, fraction, chance, words = '' }) => [
    result,
    ...(exact ? [fraction] : []),
    percent(chance, 2),
    bar(chance / likeliest, width),
    words.length > MOST_WORDS ? `${words.slice(0, MOST_WORDS - 1)}…` : words,
  ]);
  const remarks = [
    ...(mean === undefined ? [] : [`The mean is ${Number(mean.toFixed(4))}.`]),
    ...notes,
    ...(exact ? [] : ['For the exact fractions, add --format json.']),
  ];
  return withoutControls([columns(lines, exact ? [0, 1, 2] : [0, 1]), remarks.join(' ')].filter(Boolean).join('\n\n'));
}
