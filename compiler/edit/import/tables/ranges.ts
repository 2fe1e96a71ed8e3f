import { parseTotals } from '../../../core/parse/ranges.ts';
import { describeRuns, difference, type Runs, runsOf } from '../../../core/semantics/types/totals.ts';

/** The first letters of each month in English, German, French, Spanish, Italian, Portuguese and Dutch. */
const MONTHS = [
  'jan|ene|gen',
  'feb|f[eé]v',
  'm[aä]r|mr[zt]',
  'apr|a[vb]r',
  'ma[yig]|mei',
  'jun|juin|giu',
  'jul|juil|lug',
  'aug|ao[uû]|ago',
  'se[pt]',
  'o[ckut]t',
  'nov',
  'd[eéi][cz]',
].map((names) => new RegExp(`(?<!\\p{L})(${names})(\\p{L}{0,2}|\\p{L}*(ary?|ber|ust|bre))(?!\\p{L})`, 'iu'));

/** Spreadsheets count days from here. */
const DAY_ZERO = Date.UTC(1899, 11, 30);

/**
 * The range that a spreadsheet took for a date: "3-Jan", "01/03/2025" and 45660 were all typed as 1-3. Whichever of
 * the two numbers became the month, a range has the lower one first. "Jan-50" and 1950-01-01 were 1-50.
 */
export function rangeInDate(cell: string): string | undefined {
  const typed = /^(3[6-9]|4\d|5[0-4])\d{3}$/.test(cell)
    ? new Date(DAY_ZERO + Number(cell) * 86_400_000).toISOString()
    : cell;
  const date = typed.replace(/[T ]0?0:00.*$| 12:00(:00)? AM$/, '');
  if (!/^(?:\p{L}{3,9}\.?|\d{1,4})(?:(?:[-/., ]{1,2}| de )(?:\p{L}{3,9}|\d{1,4})){1,2}\.?$/u.test(date))
    return undefined;
  const month = MONTHS.findIndex((name) => name.test(date)) + 1;
  const numbers = (date.match(/\d+/g) ?? []).map(Number);
  if (numbers.length + Math.sign(month) < (month ? 2 : 3) || (!month && /[\p{L},]/u.test(date))) return undefined;
  if (numbers.length + Math.sign(month) > 3 || (date.match(/\p{L}+/gu)?.length ?? 0) > (date.includes(' de ') ? 3 : 1))
    return undefined;
  const hasYear = numbers.length + Math.sign(month) === 3;
  const year = hasYear ? ((numbers[0] as number) > 31 ? numbers.shift() : numbers.pop()) : undefined;
  const [low = 0, high = 0] = [...numbers, ...(month ? [month] : [])].sort((a, b) => a - b);
  if (year && year > 1900 && year < 2000 && low === 1) return `${high}-${year % 100}`;
  return low >= 1 && low <= 12 && high <= 99 ? `${low}-${high}` : undefined;
}

/** A cell of a roll's column as turnto writes it, if it is a range. */
export function rangeIn(cell: string): string | undefined {
  const text = cell
    .replace(/^'|^="|"$/g, '')
    .replace(/[‐-―−]/g, '-')
    .replace(/^(\d+)(?:[.,]0+|[.):])$/, '$1')
    .replace(/^(?:<=|≤) ?(-?\d+)$|^(\d+) ?-$/, '$1$2 or less')
    .replace(/^(?:>=|≥) ?(-?\d+)$/, '$1+');
  const totals = text.length < 200 ? parseTotals(text) : undefined;
  // In "96-00" and "8-0", the zero is the highest face.
  const backwards = totals?.ranges.some(([low, high]) => low !== null && !!high && low > high);
  return totals && !backwards ? text : undefined;
}

const DICE = /(?<![\p{L}\p{N}])(\d{0,2})[dw](\d{1,4}|%)(?: ?([-+]) ?(\d{1,3}))?(?![\p{L}\p{N}])/iu;
const D66: Runs = [1, 2, 3, 4, 5, 6].map((tens) => [tens * 10 + 1, tens * 10 + 6]);

export interface Dice {
  notation: string;
  totals: Runs;
}

function diceOf(count: number, sides: number, add = 0): Dice {
  const notation = `${count > 1 ? count : ''}d${sides}${add ? ` ${add < 0 ? '-' : '+'} ${Math.abs(add)}` : ''}`;
  return { notation, totals: notation === 'd66' ? D66 : [[count + add, count * sides + add]] };
}

/** The dice that a heading such as "Roll (2D6)" names. */
export function diceNamedIn(words: string): Dice | undefined {
  const [, count, sides, sign, add] = DICE.exec(words) ?? [];
  return sides && Number(sides) !== 0
    ? diceOf(Number(count) || 1, sides === '%' ? 100 : Number(sides), add ? Number(`${sign}${add}`) : 0)
    : undefined;
}

function coveredBy(ranges: string[], zeroIs?: number): Runs {
  return runsOf(ranges.flatMap((range) => parseTotals(range, zeroIs)?.ranges ?? []));
}

/** The plainest dice that make just these totals. */
export function diceFor(ranges: string[]): Dice | undefined {
  const zeroIs = ranges.some((range) => /(^|-) ?00$/.test(range))
    ? 100
    : /(^|-) ?0$/.test(ranges.at(-1) ?? '')
      ? 10
      : undefined;
  const named = ranges
    .flatMap((range) => parseTotals(range, zeroIs)?.ranges.flat() ?? [])
    .filter((total) => total !== null);
  const [low, high] = [
    named.reduce((a, b) => Math.min(a, b), Infinity),
    named.reduce((a, b) => Math.max(a, b), -Infinity),
  ];
  if (!(high > low) || high - low >= 10_000) return undefined;
  if (low === 11 && high === 66 && named.every((total) => total % 10 >= 1 && total % 10 <= 6)) return diceOf(1, 66);
  const covered = coveredBy(ranges, zeroIs);
  const usual = [diceOf(2, 6), diceOf(1, 6), diceOf(3, 6), ...[8, 10, 12, 20, 100].map((sides) => diceOf(1, sides))];
  const open = covered.flat().some((end) => !Number.isFinite(end));
  const fitting =
    open &&
    usual.find(
      ({ totals: [[least, most] = [0, 0]] }) =>
        least <= low && most >= high && difference([[least, most]], covered).length === 0,
    );
  if (fitting) return fitting;
  if (low > 1 && low <= 10 && [4, 6, 8, 10, 12, 20].includes(high / low)) return diceOf(low, high / low);
  return high === 66 && low === 1 ? undefined : diceOf(1, high - low + 1, low - 1);
}

/** The totals of the dice that no row answers to, in words. */
export function gapsIn(ranges: string[], { notation, totals }: Dice): string {
  if (ranges.some((range) => parseTotals(range)?.other)) return '';
  return describeRuns(difference(totals, coveredBy(ranges, { d10: 10, d100: 100 }[notation])));
}

export const isRoll = (cell = ''): boolean => !!(rangeIn(cell) ?? rangeInDate(cell));

/** Whether this is the heading of a column of rolls. */
export const namesRoll = (label = ''): boolean =>
  /^(roll|die|dice|range|no\.?|#)$/i.test(label) || (label.length < 16 && !!diceNamedIn(label));
