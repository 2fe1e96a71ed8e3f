import { rowFor } from '../../../engine/dice.ts';
import { ratio } from '../../../engine/distribution.ts';
import { evaluate } from '../../../engine/evaluate.ts';
import { PlayError } from '../../../engine/interruptions.ts';
import { startPosition } from '../../../engine/position.ts';
import { Rulebook } from '../../../engine/rulebook.ts';
import { readingScope, type Scope } from '../../../engine/scope.ts';
import { plainText } from '../../../engine/words.ts';
import type { Expr } from '../../../schema/expression.ts';
import type { Table } from '../../../schema/graph.ts';
import type { Type } from '../../../schema/value.ts';
import { analyse, compilationOf } from '../../core/compile.ts';
import { pretty } from '../../core/diagnostics/pretty.ts';
import type { LoweredBook } from '../../core/lower/lowered.ts';
import { parseExpression } from '../../core/parse/code.ts';
import { sumOf } from '../../core/semantics/types/coverage.ts';
import { Env } from '../../core/semantics/types/env.ts';
import { check, expect } from '../../core/semantics/types/expression.ts';
import { describeType, NUMBER } from '../../core/semantics/types/types.ts';
import { walkThrough } from '../../core/semantics/types/walk.ts';
import { holdsBook } from '../../host/book-files.ts';
import { analyseBook } from '../../host/compile-folder.ts';
import { Failure } from '../../host/failure.ts';
import { graphOf, requireFolder } from '../../host/load-book.ts';
import { add, fractionsOver, type Outcomes, totalOf } from './arithmetic.ts';
import { outcomesOf } from './outcomes.ts';

export interface Odds {
  /** Each result, or each row of a table, in order, with its chance. */
  rows: { result: string; fraction: string; chance: number; words?: string }[];
  mean?: number;
  /** What was taken for granted. */
  notes: string[];
}

export interface OddsOptions {
  book?: string;
  add?: string;
}

const NAME = /^[\p{L}_][\p{L}\p{N}_-]*$/u;
const DICE = /^d\d+(k[hl]\d+)?$/i;

function bookFor(typed: string, folder: string | undefined): LoweredBook {
  const named = folder ?? (NAME.test(typed) && !DICE.test(typed) && holdsBook('.') ? '.' : undefined);
  if (named === undefined) return analyse({ 'book.yaml': 'title: Odds', 'sections/1.md': '## 1\n::end' });
  requireFolder(named);
  const book = analyseBook(named);
  graphOf(compilationOf(book));
  return book;
}

function read(text: string, { symbols, diagnostics }: LoweredBook, wanted?: Type): Expr {
  const node = parseExpression({ file: 'expression', text }, diagnostics);
  const env = new Env(symbols);
  const { expr, type } = wanted ? { expr: expect(node, env, wanted), type: wanted } : check(node, env);
  const errors = diagnostics.all.filter(({ severity }) => severity === 'error');
  const hint = "Write a number in its place. For a book's values and tables, add --book and its folder.";
  if (errors.length > 0)
    throw new Failure(
      errors
        .map((one) => pretty(one.code === 'unknown-variable' && symbols.values.size === 0 ? { ...one, hint } : one))
        .join('\n\n'),
    );
  if (type.kind !== 'number' && type.kind !== 'flag')
    throw new Failure(`That is ${describeType(type)}. Odds are of a number or a test.`);
  return expr;
}

/** The book's values stand at their starts, where those are not rolled. */
function scopeFor(expr: Expr, { graph, symbols }: LoweredBook, notes: string[]): Scope {
  const book = new Rulebook(graph);
  const scope = readingScope(book, startPosition(book));
  const { values } = scope.position;
  const settle = (piece: Expr): void =>
    walkThrough(piece, symbols, (part) => {
      if (part.op !== 'state' || Object.hasOwn(values, part.name)) return;
      const start = book.state.get(part.name)?.start as Expr;
      settle(start);
      try {
        values[part.name] = evaluate(start, scope);
      } catch (error) {
        if (!(error instanceof PlayError)) throw error;
        throw new Failure(
          `"${part.name}" has no fixed start, so the odds depend on the game. Write the roll out, with a number in its place.`,
        );
      }
      notes.push(`${part.name} is taken at its start, ${values[part.name]}.`);
    });
  settle(expr);
  return scope;
}

export function countOutcomes(expr: Expr, book: LoweredBook, notes: string[]): Outcomes {
  try {
    return outcomesOf(expr, scopeFor(expr, book, notes));
  } catch (error) {
    throw error instanceof PlayError ? new Failure(`That cannot always be worked out. ${error.message}`) : error;
  }
}

function listed(outcomes: [string, bigint][], total: bigint): Odds['rows'] {
  const fraction = fractionsOver(total);
  return outcomes.map(([result, ways]) => ({
    result,
    fraction: fraction(ways),
    chance: ways > 0n ? ratio(ways, total) || Number.MIN_VALUE : 0,
  }));
}

export function tableOdds({ id, roll, rows, grid }: Table, book: LoweredBook, extra: string | undefined): Odds {
  if (!roll) throw new Failure(`The table "${id}" has no dice to roll.`);
  const notes = roll.name ? ['No modifier from play is counted. Give one with --add.'] : [];
  const totals = countOutcomes(
    sumOf({ terms: roll.terms }, extra ? [{ value: read(extra, book, NUMBER) }] : []),
    book,
    notes,
  );
  const hits: Outcomes<unknown> = new Map();
  for (const [total, ways] of totals) add(hits, rowFor(rows, total as number), ways);
  const outcomes = rows.map((row): [string, bigint] => [row.roll ?? row.key, hits.get(row) ?? 0n]);
  if (hits.has(undefined)) outcomes.push(['no row', hits.get(undefined) as bigint]);
  const wordsOf = (index: number): string => grid.rows[index]?.slice(1).map(plainText).filter(Boolean).join('; ') ?? '';
  return { rows: listed(outcomes, totalOf(totals)).map((row, index) => ({ ...row, words: wordsOf(index) })), notes };
}

/** `typed` is an expression, or the id of one of the book's tables. */
export function oddsOf(typed: string, options: OddsOptions = {}): Odds {
  const book = bookFor(typed.trim(), options.book);
  const table = book.symbols.findTable(typed)?.table;
  if (table) return tableOdds(table, book, options.add);
  const notes: string[] = [];
  const expr = options.add
    ? sumOf({ terms: [typed, options.add].map((text) => ({ value: read(text, book, NUMBER) })) })
    : read(typed, book);
  const outcomes = countOutcomes(expr, book, notes);
  const sorted = [...outcomes].sort(([a], [b]) => Number(a) - Number(b));
  const rows = listed(
    sorted.map(([result, ways]) => [String(result), ways]),
    totalOf(outcomes),
  );
  const mean = rows.reduce((sum, { result, chance }) => sum + Number(result) * chance, 0);
  return { rows, notes, ...(Number.isNaN(mean) ? {} : { mean }) };
}
