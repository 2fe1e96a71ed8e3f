import type { RollSpec, RollTerm } from '../../../schema/code.ts';
import type { Expr } from '../../../schema/expression.ts';
import type { Inline } from '../../../schema/prose.ts';
import { msg } from '../language/message.ts';
import type { Named } from '../parse/syntax.ts';
import { resolveHook } from '../semantics/names/resolve.ts';
import { typeOf } from '../semantics/types/annotations.ts';
import { bindArguments } from '../semantics/types/arguments.ts';
import { NUMBER } from '../semantics/types/types.ts';
import { rollsDice } from '../semantics/types/walk.ts';
import { testWords } from '../wording/conditions.ts';
import { columnLabel, namedBy, nounOf } from '../wording/nouns.ts';
import { isA } from '../wording/own-words.ts';
import type { Context } from './context.ts';

const MIRRORED = { '==': '==', '!=': '!=', '<': '>', '<=': '>=', '>': '<', '>=': '<=' } as const;
type Comparator = keyof typeof MIRRORED;

/** Why an amount is added, for the player. A plain figure needs no reason. */
function reasonFor(expr: Expr, cx: Context): string {
  if (expr.op === 'value') return '';
  if (expr.op === 'column')
    return cx.language.text(msg('column-in-sentence', { column: columnLabel(expr, cx.env.symbols) }));
  // A local's name means nothing to the player: "luck", not "the who’s luck".
  const named = namedBy(expr, cx.env.symbols);
  if (named?.owner?.op === 'local') return named.symbol.label;
  const conditional = expr.op === 'if' && expr.no.op === 'value' && expr.no.value === 0;
  if (conditional) return testWords(expr.test, cx.wording);
  const noun = nounOf(expr, cx.wording);
  const name = isA(noun, 'noun-local', 'noun-own-the') ? (noun.args.name ?? noun.args.rest) : undefined;
  const bare = name && cx.language.text(name);
  return bare && !bare.includes(' ') ? bare : cx.language.text(noun, 'reason');
}

/** A sum taken apart, so that the player can be shown each thing that is added. */
export function termsOf(expr: Expr, cx: Context, negative = false): RollTerm[] {
  if (expr.op === 'negate') return termsOf(expr.of, cx, !negative);
  if (expr.op === 'binary' && (expr.operator === '+' || expr.operator === '-')) {
    return [...termsOf(expr.left, cx, negative), ...termsOf(expr.right, cx, negative !== (expr.operator === '-'))];
  }
  const flipped =
    expr.op === 'value'
      ? cx.env.literal(0 - Number(expr.value), NUMBER)
      : cx.env.typed({ op: 'negate', of: expr }, NUMBER);
  const value = negative ? flipped.expr : expr;
  return [rollsDice(expr, cx.env.symbols) ? { value } : { value, reason: [reasonFor(expr, cx)] }];
}

function diceFirst(terms: RollTerm[]): RollTerm[] {
  const first = terms.findIndex(({ reason, value }) => !reason && value.op !== 'negate');
  return first > 0 && terms.slice(0, first).every(({ reason }) => reason)
    ? [terms[first] as RollTerm, ...terms.toSpliced(first, 1)]
    : terms;
}

function nameOf(named: Named | null | undefined, cx: Context): Pick<RollSpec, 'name' | 'args' | 'unfolded'> {
  const hook = named && resolveHook(cx.env.symbols, 'roll', named.name);
  if (!named || !hook) return {};
  return {
    name: hook.name,
    args: bindArguments(named.args, hook.takes, named.name, cx.env),
    ...(hook.unfolded && { unfolded: true }),
  };
}

/** Whether the expression compares two numbers. */
export function isComparison(expr: Expr): expr is Expr & { op: 'binary'; operator: Comparator } {
  return expr.op === 'binary' && expr.operator in MIRRORED && typeOf.get(expr.left)?.kind === 'number';
}

/** Where the score that a roll is compared with comes from. */
function scoreWords(score: Expr, cx: Context): Inline[] {
  // A column's heading, such as "Lost on", is no noun. Its row says more: "hills".
  if (score.op === 'column')
    return [{ type: 'hole', value: { op: 'words', of: score.row, as: { kind: 'row', of: score.table } } }];
  // In a rule block, a worked-out score would be explained in the names of the referee's own bookkeeping.
  const worked =
    score.op === 'binary' ||
    score.op === 'local' ||
    (score.op === 'formula' && cx.env.symbols.values.has(score.id) && score.args.length > 0);
  return worked && cx.inRule ? [] : [reasonFor(score, cx)];
}

export function specOf(expr: Expr, named: Named | null | undefined, cx: Context): RollSpec {
  const { symbols } = cx.env;
  if (!isComparison(expr)) return { terms: diceFirst(termsOf(expr, cx)), ...nameOf(named, cx) };
  const swap = !rollsDice(expr.left, symbols) && rollsDice(expr.right, symbols);
  const [total, value] = swap ? [expr.right, expr.left] : [expr.left, expr.right];
  const opposed = rollsDice(value, symbols);
  const outcomes = named && symbols.hooks.roll.get(symbols.scopes.idIn(symbols.hooks.roll, named.name))?.outcomes;
  const against: RollSpec['against'] = {
    operator: swap ? MIRRORED[expr.operator] : expr.operator,
    value,
    reason: opposed ? [] : scoreWords(value, cx),
    ...(opposed ? { opposed } : {}),
    ...(outcomes ? { outcomes } : {}),
  };
  return { terms: diceFirst(termsOf(total, cx)), ...nameOf(named, cx), against };
}
