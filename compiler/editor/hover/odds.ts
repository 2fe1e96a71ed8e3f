import { rowFor } from '../../../engine/dice.ts';
import { ratio } from '../../../engine/distribution.ts';
import type { RollOp } from '../../../schema/code.ts';
import type { Expr } from '../../../schema/expression.ts';
import type { Table } from '../../../schema/graph.ts';
import type { Totals, Value } from '../../../schema/value.ts';
import { totalOf } from '../../analysis/odds/arithmetic.ts';
import { countOutcomes, tableOdds } from '../../analysis/odds/index.ts';
import type { LoweredBook } from '../../core/lower/lowered.ts';
import { sumOf } from '../../core/semantics/types/coverage.ts';
import { walkThrough } from '../../core/semantics/types/walk.ts';
import { Failure } from '../../host/failure.ts';
import { percent } from '../../output/text/layout.ts';
import { shortened } from '../../output/text/opening.ts';
import { escaped, paragraphs, table } from './markdown.ts';

const MOST_ROWS = 40;

const VERDICTS: (Totals & { label: string })[] = [
  { label: 'yes', ranges: [[1, 1]] },
  { label: 'no', ranges: [[0, 0]] },
];

/** Gives nothing if the odds depend on the game, or are too many to count. */
function ifKnown<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

function chancesOf(expr: Expr, book: LoweredBook, notes: string[]): [Value, number][] | undefined {
  let needsGame = false;
  walkThrough(expr, book.symbols, ({ op }) => {
    needsGame ||= ['local', 'field', 'visited', 'modifiers'].includes(op);
  });
  const outcomes = needsGame ? undefined : ifKnown(() => countOutcomes(expr, book, notes));
  return (
    outcomes &&
    [...outcomes]
      .sort(([a], [b]) => Number(a) - Number(b))
      .map(([total, ways]) => [total, ratio(ways, totalOf(outcomes))])
  );
}

const sum = (chances: [Value, number][]): number => chances.reduce((all, [, chance]) => all + chance, 0);

function totalsTable(head: string, chances: [Value, number][]): string {
  const rows = chances.map(([total, chance], index) => [
    String(total),
    percent(chance),
    percent(Math.min(1, Number(sum(chances.slice(0, index + 1)).toFixed(12)))),
  ]);
  return rows.length > MOST_ROWS ? '' : table([head, 'Chance', 'This or less'], rows);
}

export function rollOdds({ roll: { terms, against, name }, cases }: RollOp, book: LoweredBook): string {
  const notes = name ? ['No modifier from play is counted.'] : [];
  const total = sumOf({ terms });
  const whole: Expr = against ? { op: 'binary', operator: against.operator, left: total, right: against.value } : total;
  const chances = chancesOf(whole, book, notes);
  if (!chances) {
    const dice = terms.filter(({ value }) => value.op === 'dice');
    const alone = dice.length > 0 && chancesOf(sumOf({ terms: dice }), book, []);
    return paragraphs('The odds depend on the game.', alone && totalsTable('The dice alone', alone));
  }
  const rows = cases ?? (against && VERDICTS);
  const chanceOf = (row: unknown): number => sum(chances.filter(([one]) => rowFor(rows ?? [], Number(one)) === row));
  return paragraphs(
    rows
      ? table(
          ['Outcome', 'Chance'],
          rows.map((row) => [row.label, percent(chanceOf(row))]),
        )
      : totalsTable('Total', chances),
    escaped(notes.join(' ')),
  );
}

/** `add` is what the roll adds to the table's own dice. */
export function oddsOfTable(rolled: Table, book: LoweredBook, add: RollOp['roll']['terms'] = []): string {
  const { roll } = rolled;
  if (!roll) return '';
  const oddsWith = (terms: typeof add) =>
    chancesOf(sumOf({ terms }), book, []) && tableOdds({ ...rolled, roll: { terms } }, book, undefined);
  const whole = oddsWith([...roll.terms, ...add]);
  const odds = whole ?? oddsWith(roll.terms);
  if (!odds) return 'The odds depend on the game.';
  const rows = odds.rows.map(({ result, chance, words = '' }) => [result, percent(chance), shortened(words, 60)]);
  return paragraphs(
    table(['Roll', 'Chance', ''], rows.slice(0, MOST_ROWS)),
    rows.length > MOST_ROWS && `And ${rows.length - MOST_ROWS} more rows.`,
    escaped(odds.notes.join(' ')),
    (!whole || !!roll.name) && 'What play adds to the roll is not counted.',
  );
}
