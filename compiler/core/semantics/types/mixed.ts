import { inSeries } from '../../../../engine/words.ts';
import type { Expr } from '../../../../schema/expression.ts';
import type { Type } from '../../../../schema/value.ts';
import { type Span, textOf } from '../../diagnostics/source.ts';
import { didYouMean } from '../../diagnostics/suggest.ts';
import type { Env } from './env.ts';
import { NUMBER } from './types.ts';
import { literalOf } from './walk.ts';

// A cell that holds a number or a word. Which it is shows only in play, so the compiler looks for a test of it.

type Mixed = Type & { kind: 'mixed' };

const quoted = (words: string[]): string =>
  inSeries(
    words.map((word) => `"${word}"`),
    'or',
  );

/** Notes what the cell is compared with, and reports a word that its column does not have. */
export function noteTest({ words }: Mixed, other: Expr, at: Span, env: Env): void {
  const known = literalOf(other, env.symbols);
  if (known === undefined) env.testedWords.add(true);
  for (const word of [known].flat()) {
    if (typeof word !== 'string') continue;
    env.testedWords.add(word);
    if (!words || words.includes(word)) continue;
    const otherwise = words.length > 0 ? `It can be ${quoted(words)}.` : 'All its cells are numbers.';
    env.fail('unknown-name', at, `No cell of this column is "${word}".`, didYouMean(word, words, otherwise));
    env.testedWords.add(true);
  }
}

/** The cell, where the row and column are written out. */
function namedCell(expr: Expr, env: Env): unknown {
  if (expr.op !== 'column') return undefined;
  const key = literalOf(expr.row, env.symbols);
  return env.symbols.findTable(expr.table)?.table.rows.find((row) => row.key === key)?.columns[expr.name];
}

/** Play stops with an error if it turns out to be a word. */
export function asNumber(expr: Expr, { words }: Mixed, at: Span, env: Env): Expr {
  const { diagnostics } = env.symbols;
  const typed = textOf(at).replace(/\s+/g, ' ');
  diagnostics.defer(() => {
    const { testedWords } = env;
    const cell = namedCell(expr, env);
    const untested = words?.filter((word) => !testedWords.has(word));
    if (typeof cell === 'string')
      diagnostics.report(
        'type-mismatch',
        at,
        `"${typed}" is the word "${cell}", where a number is needed.`,
        'Use another row, or change the cell.',
      );
    else if (cell === undefined && !testedWords.has(true) && (untested ? untested.length > 0 : testedWords.size === 0))
      diagnostics.report(
        'word-as-number',
        at,
        `"${typed}" can be ${untested ? `the word ${quoted(untested)}` : 'a word'}, which would stop play here, where a number is needed.`,
        `Deal with that first, under a test such as ${untested ? `${typed} == "${untested[0]}" or ` : ''}is_number(${typed}).`,
      );
  });
  return env.typed({ op: 'builtin', fn: 'as_number', args: [expr] }, NUMBER).expr;
}
