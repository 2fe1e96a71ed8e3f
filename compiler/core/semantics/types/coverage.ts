import { rowFor } from '../../../../engine/dice.ts';
import { allWays, isCountable, ratio, waysOf } from '../../../../engine/distribution.ts';
import type { RollSpec, RollTerm } from '../../../../schema/code.ts';
import type { Expr } from '../../../../schema/expression.ts';
import type { Totals } from '../../../../schema/value.ts';
import { alsoAt, type Diagnostics, placeOf } from '../../diagnostics/diagnostics.ts';
import type { Span } from '../../diagnostics/source.ts';
import { parseTotals } from '../../parse/ranges.ts';
import type { TableSymbol } from '../names/symbol-types.ts';
import type { Symbols } from '../names/symbols.ts';
import { describeRuns, difference, intersection, type Runs, runsOf, totalsOf } from './totals.ts';

export interface PlacedTotals extends Totals {
  span: Span;
}

/** On a bare d10 or d100, 0 and 00 are the highest face. */
export function zeroFace({ terms, name }: Pick<RollSpec, 'terms' | 'name'>): number | undefined {
  const value = terms.length === 1 && !name ? terms[0]?.value : undefined;
  return value?.op === 'dice' && value.dice.count === 1 && !value.dice.zero && [10, 100].includes(value.dice.sides)
    ? value.dice.sides
    : undefined;
}

/** Rows such as 0-4 and 5-9 can only mean that the die's 0 is zero. */
export const countsFromZero = (rows: string[]): boolean =>
  rows.some((typed) => parseTotals(typed)?.ranges.some(([low, high]) => low === 0 && high !== null && high > 0));

/** The same roll, with its bare d10 or d100 read from 0. */
export function readFromZero({ terms: [term] }: RollSpec): void {
  if (term?.value.op === 'dice') term.value.dice = { ...term.value.dice, zero: true };
}

export function readTotals(
  typed: string,
  span: Span,
  zeroIs: number | undefined,
  diagnostics: Diagnostics,
  code: 'schema' | 'bad-directive',
): PlacedTotals | undefined {
  const totals = parseTotals(typed, zeroIs);
  const backwards = totals?.ranges.find(([low, high]) => low !== null && high !== null && low > high);
  if (!totals)
    diagnostics.report(
      code,
      span,
      `"${typed}" is not a range.`,
      'Write one such as 3, 1-7, "6, 8", 11+, "2 or less" or other.',
    );
  else if (backwards) {
    diagnostics.report(code, span, `The range "${typed}" runs backwards.`, 'Put the lower number first.');
  }
  return totals && !backwards ? { ...totals, span } : undefined;
}

export function checkOverlaps(rows: PlacedTotals[], diagnostics: Diagnostics, describe = describeRuns): void {
  let seen: Runs = [];
  rows.forEach((row, index) => {
    const runs = runsOf(row.ranges);
    const shared = intersection(seen, runs);
    if (shared.length > 0 || row.other) {
      const first = rows
        .slice(0, index)
        .find((other) => (row.other ? other.other : intersection(runsOf(other.ranges), runs).length > 0));
      if (first)
        diagnostics.report(
          'table-overlap',
          row.span,
          `More than one row answers to ${row.other ? '"other"' : describe(shared)}.`,
          `Another is at ${placeOf(first.span)}. Each total needs exactly one.`,
          alsoAt(first.span),
        );
    }
    seen = runsOf([...seen, ...runs]);
  });
}

/** A named roll can be modified by any amount. */
export function sumOf({ terms, name }: Pick<RollSpec, 'terms' | 'name'>, extra: RollTerm[] = []): Expr {
  const values = [...terms, ...extra].map(({ value }) => value);
  if (name) values.push({ op: 'modifiers', roll: name, args: {} });
  return values.reduce((left, right) => ({ op: 'binary', operator: '+', left, right }));
}

export function uncovered(rows: Totals[], total: Expr, symbols: Symbols): Runs {
  return rows.some(({ other }) => other)
    ? []
    : difference(totalsOf(total, symbols), runsOf(rows.flatMap(({ ranges }) => ranges)));
}

/** `table` is where the rows should be added, or null if it is not rows that are missing. */
export function reportGap(gaps: Runs, lacks: string, at: Span, diagnostics: Diagnostics, table?: string | null): void {
  if (gaps.length === 0) return;
  const hint = gaps.flat().every(Number.isFinite)
    ? 'Add one, or widen a range. Nothing is clamped.'
    : 'Something that is added has no bounds. Give it a min and a max, or use open ends ("2 or less", "12+") or "other".';
  const rows = gaps.map((run) => (run.some(Number.isFinite) ? describeRuns([run]) : 'other'));
  const missing = table === null ? undefined : { rows, table };
  diagnostics.report('table-gap', at, `${lacks} for ${describeRuns(gaps)}.`, hint, { missing });
}

/** Checks one use of a table. Gaps that its own dice can reach are reported at the table, not again here. */
export function checkCovers(
  symbol: TableSymbol,
  total: Expr,
  at: Span,
  symbols: Symbols,
  way: 'rows' | 'across' = 'rows',
): void {
  symbols.diagnostics.defer(() => {
    const { table, id, whole } = symbol;
    const rows = table[way] ?? [];
    const known = way === 'rows' && table.roll ? uncovered(rows, sumOf(table.roll), symbols) : [];
    const gaps = difference(uncovered(rows, total, symbols), known);
    if (whole)
      reportGap(
        gaps,
        `The table "${id}" has no ${way === 'rows' ? 'row' : 'column'}`,
        at,
        symbols.diagnostics,
        way === 'rows' ? id : null,
      );
  });
}

/** Each row's chance, if the roll is one set of dice and nothing that varies is added. */
export function chancesOf({ terms, against }: RollSpec, rows: Totals[]): number[] | undefined {
  const [dice, ...more] = terms.flatMap(({ value }) => (value.op === 'dice' ? [value.dice] : []));
  const added = terms.flatMap(({ value }) => (value.op === 'value' ? [Number(value.value)] : []));
  if (
    !dice ||
    more.length > 0 ||
    against ||
    added.length !== terms.length - 1 ||
    dice.count * dice.sides > 10_000 ||
    !isCountable(dice)
  )
    return undefined;
  const ways = waysOf(dice);
  const hits = new Map<Totals | undefined, bigint>();
  for (const [total, count] of ways) {
    const row = rowFor(
      rows,
      added.reduce((sum, amount) => sum + amount, total),
    );
    hits.set(row, (hits.get(row) ?? 0n) + count);
  }
  const all = allWays(ways);
  return rows.map((row) => ratio(hits.get(row) ?? 0n, all));
}
