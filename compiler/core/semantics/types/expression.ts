import { DICE_LIMITS } from '../../../../engine/dice.ts';
import type { Expr } from '../../../../schema/expression.ts';
import type { Dice, Type } from '../../../../schema/value.ts';
import { type Span, textOf } from '../../diagnostics/source.ts';
import { asQualifiedName, asSetting } from '../../libraries/expressions.ts';
import type { Expression, OfKind, TextNode } from '../../parse/syntax.ts';
import { resolveSection } from '../names/resolve.ts';
import type { Checked, Env } from './env.ts';
import { checkApply, checkNew } from './functions.ts';
import { checkAccess } from './lookups.ts';
import { asNumber } from './mixed.ts';
import { checkNameNode, setAsList } from './names.ts';
import { checkBinary } from './operators.ts';
import { describeType, FLAG, fits, isVague, listOf, NONE, NUMBER, SECTION, TEXT } from './types.ts';
import { makesEntity, rollsDice } from './walk.ts';
import { checkWord, isNamedByWords } from './words-of-types.ts';

/** `wanted` only helps to read bare words and numbers. `expect` is what insists on it. */
export function check(node: Expression, env: Env, wanted?: Type): Checked {
  const found = checkNode(asQualifiedName(node, env) ?? node, env, wanted);
  return env.fold ? env.fold(found) : found;
}

function checkNode(node: Expression, env: Env, wanted: Type | undefined): Checked {
  switch (node.kind) {
    case 'invalid':
      return env.unknown;
    case 'none':
      return env.literal(null, NONE);
    case 'flag':
      return env.literal(node.value, FLAG);
    case 'number':
      if (wanted && isNamedByWords(wanted)) return checkWord(node.raw, node.span, wanted, env);
      if (Number.isSafeInteger(Number(node.raw))) return env.literal(Number(node.raw), NUMBER);
      return env.fail('bad-expression', node.span, 'This number is too large.', 'A number can have 15 digits at most.');
    case 'text':
      return checkText(node, env, wanted);
    case 'dice':
      return checkDice(node, env);
    case 'name':
      return checkNameNode(node, env, wanted);
    case 'section':
      return checkWord(node.section.id, node.section.span, SECTION, env);
    case 'visited': {
      const section = resolveSection(env.symbols, node.section);
      return section ? env.typed({ op: 'visited', section: section.id }, FLAG) : env.unknown;
    }
    case 'not':
      return env.typed({ op: 'not', of: expect(node.of, env, FLAG) }, FLAG);
    case 'negate': {
      const of = expect(node.of, env, NUMBER);
      return of.op === 'value' && typeof of.value === 'number'
        ? env.literal(0 - of.value, NUMBER)
        : env.typed({ op: 'negate', of }, NUMBER);
    }
    case 'list': {
      const { exprs, type } = checkAlike(node.items, env, wanted?.kind === 'list' ? wanted.of : undefined);
      return env.typed({ op: 'list', items: exprs }, listOf(type));
    }
    case 'binary':
      return checkBinary(node, env, wanted);
    case 'member':
      return asSetting(node, env) ?? checkAccess(node, env);
    case 'index':
      return checkAccess(node, env);
    case 'apply':
      return checkApply(node, env, wanted);
    case 'new':
      return checkNew(node, env);
  }
}

const MISMATCH_HINTS: Record<string, string> = {
  'number flag': 'Compare it with something, as in "gold > 0".',
  'flag number': 'To count it, write if(test, 1, 0).',
  'list flag': 'To test that a list has something in it, write any(list).',
  'list number': 'For its length, write count(list).',
  'entity flag': 'To test that there is one, write "!= none".',
  'mixed text': 'Put it in quotes, as in "{row.loss}".',
  'text number':
    'Put a number here. For a table\'s column that mixes numbers and words, give the type "number or word".',
  'number text': 'Put it in quotes, as in "{gold}".',
};

export function conform({ expr, type }: Checked, wanted: Type, at: Span, env: Env): Expr {
  if (fits(type, wanted)) return expr;
  if (type.kind === 'mixed' && wanted.kind === 'number') return asNumber(expr, type, at, env);
  const hint = MISMATCH_HINTS[`${type.kind} ${wanted.kind}`] ?? `Put ${describeType(wanted)} here.`;
  return env.fail(
    'type-mismatch',
    at,
    `"${textOf(at).replace(/\s+/g, ' ')}" is ${describeType(type)}, where ${describeType(wanted)} is needed.`,
    hint,
  ).expr;
}

export const expect = (node: Expression, env: Env, wanted: Type): Expr =>
  conform(check(node, env, wanted), wanted, node.span, env);

/** For what is read again and again, or only looked at: it may not roll or make anything. */
export function steady(expr: Expr, at: Span, env: Env): Expr {
  if (rollsDice(expr, env.symbols))
    return env.fail(
      'bad-expression',
      at,
      'Dice cannot be rolled here.',
      'This is only looked at, never rolled. Use ::roll, or roll into a value first with :set.',
    ).expr;
  if (makesEntity(expr, env.symbols))
    return env.fail('bad-expression', at, '"new" cannot be used here.', 'Make it first with "let".').expr;
  return expr;
}

export const expectSteady = (node: Expression, env: Env, wanted: Type): Expr =>
  steady(expect(node, env, wanted), node.span, env);

/** Expressions that must share a type, such as a list's items. */
export function checkAlike(nodes: Expression[], env: Env, wanted: Type | undefined): { exprs: Expr[]; type: Type } {
  let type = NONE;
  const checked = nodes.map((node) => {
    const one = check(node, env, isVague(type) ? wanted : type);
    const widens = one.type.kind === 'mixed' && type.kind !== 'mixed' && fits(type, one.type);
    if ((isVague(type) && one.type.kind !== 'none') || widens) type = one.type;
    return one;
  });
  return { exprs: checked.map((one, index) => conform(one, type, (nodes[index] as Expression).span, env)), type };
}

export function checkList(node: Expression, env: Env, wanted?: Type): { expr: Expr; item: Type } {
  const found = check(node, env, wanted);
  // A value is often named after its set, as in `craft = pick(craft)`.
  const { expr, type } = (found.type.kind !== 'list' && node.kind === 'name' && setAsList(node, env)) || found;
  if (type.kind === 'list') return { expr, item: type.of };
  if (type.kind !== 'unknown')
    env.fail(
      'type-mismatch',
      node.span,
      `"${textOf(node.span)}" is ${describeType(type)}, where a list is needed.`,
      'A list of one is written in square brackets.',
    );
  return { expr, item: env.unknown.type };
}

/** The value as the reader sees it. */
export function asText({ expr, type }: Checked, env: Env): Expr {
  return type.kind === 'text' || type.kind === 'number'
    ? expr
    : env.typed({ op: 'words', of: expr, as: type }, TEXT).expr;
}

function checkText({ parts, span }: TextNode, env: Env, wanted: Type | undefined): Checked {
  if (parts.every((part) => typeof part === 'string')) {
    const text = parts.join('').replace(/\s*\n\s*/g, ' ');
    return wanted && isNamedByWords(wanted) ? checkWord(text, span, wanted, env) : env.literal(text, TEXT);
  }
  const args = parts.map((part) =>
    typeof part === 'string' ? env.literal(part.replace(/\s*\n\s*/g, ' '), TEXT).expr : asText(check(part, env), env),
  );
  return env.typed({ op: 'builtin', fn: 'join', args }, TEXT);
}

/** Exact odds for keeping some of many dice grow costly. */
const KEEP_LIMIT = { count: 30, sides: 100 };

function checkDice(
  { count: typedCount, sides: typedSides, keep, zero, span }: OfKind<Expression, 'dice'>,
  env: Env,
): Checked {
  const count = Number(typedCount ?? 1);
  const sides = typedSides === '%' ? 100 : Number(typedSides) + Number(zero);
  const limits = keep ? KEEP_LIMIT : DICE_LIMITS;
  const fail = (hint: string): Checked => env.fail('bad-expression', span, `${textOf(span)} cannot be rolled.`, hint);
  if (sides === 0) return fail('For a die that runs from 0 to 9, write d0-9, with no spaces.');
  if (count < 1 || count > limits.count || sides < 1 || sides > limits.sides) {
    return fail(
      `A roll${keep ? ' that keeps some dice' : ''} has from 1 to ${limits.count} dice, of 1 to ${limits.sides} sides.`,
    );
  }
  let dice: Dice = { count, sides };
  if (!zero && /^6{2,3}$/.test(typedSides)) {
    if (count > 1 || keep)
      return fail(
        `d${typedSides} reads its dice as digits. For two such rolls, write d${typedSides} + d${typedSides}.`,
      );
    dice = { count: typedSides.length, sides: 6, digits: true };
  } else if (keep) {
    const kept = Number(keep[1]);
    if (kept < 1 || kept > count) return fail(`Keep from 1 to ${count} of them.`);
    dice = { count, sides, keep: keep[0].toLowerCase() === 'h' ? kept : -kept };
  }
  return env.typed({ op: 'dice', dice: zero ? { ...dice, zero } : dice }, NUMBER);
}
