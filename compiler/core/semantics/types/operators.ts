import type { BinaryOperator, Builtin, Expr } from '../../../../schema/expression.ts';
import type { Type } from '../../../../schema/value.ts';
import type { Expression, NameNode, OfKind } from '../../parse/syntax.ts';
import { typeOf } from './annotations.ts';
import type { Checked, Env } from './env.ts';
import { asText, check, checkAlike, checkList, conform, expect } from './expression.ts';
import { noteTest } from './mixed.ts';
import { setsWith, standsAlone } from './names.ts';
import { FLAG, fits, isVague, listOf, looseFor, NUMBER, TEXT } from './types.ts';

type Binary = OfKind<Expression, 'binary'>;

/** The name of a set, and of no set's member. */
const isSetAlone = (node: NameNode, { symbols }: Env): boolean =>
  !!symbols.findSet(node) && setsWith(node, symbols).length === 0;

/** A bare word or number is read in the light of the other side. */
function leansOnOther(node: Expression, env: Env): boolean {
  if (node.kind === 'list') return node.items.every((item) => leansOnOther(item, env));
  return (
    node.kind === 'number' ||
    node.kind === 'none' ||
    (node.kind === 'name' &&
      !standsAlone(node, env) &&
      !env.symbols.findTable(node.name, node.span) &&
      !isSetAlone(node, env))
  );
}

/** What is added to or taken from a list: one item or several, always given as a list. */
export function checkItems(node: Expression, list: Type & { kind: 'list' }, env: Env): Expr {
  return asItems(check(node, env, node.kind === 'list' ? list : list.of), node, list, env);
}

export function asItems(
  given: Checked,
  { span }: Pick<Expression, 'span'>,
  list: Type & { kind: 'list' },
  env: Env,
): Expr {
  if (given.type.kind === 'list' && (list.of.kind !== 'list' || fits(given.type, list)))
    return conform(given, list, span, env);
  return env.typed({ op: 'list', items: [conform(given, list.of, span, env)] }, list).expr;
}

function checkMembership({ left, right, operator }: Binary, env: Env): Checked {
  const early = leansOnOther(right, env) ? check(left, env) : undefined;
  const list = checkList(right, env, early && listOf(early.type));
  const item = early ?? check(left, env, list.item);
  const isMixed = item.type.kind === 'mixed' && fits(list.item, item.type);
  if (item.type.kind === 'mixed') noteTest(item.type, list.expr, right.span, env);
  const args = [list.expr, isVague(list.item) || isMixed ? item.expr : conform(item, list.item, left.span, env)];
  const test = env.typed({ op: 'builtin', fn: 'contains', args, ...looseFor(item.type) }, FLAG);
  return operator === 'in' ? test : env.typed({ op: 'not', of: test.expr }, FLAG);
}

export function checkBinary(node: Binary, env: Env, wanted: Type | undefined): Checked {
  const binary = (left: Expr, right: Expr, type: Type, compared?: Type): Checked =>
    env.typed({ op: 'binary', operator: node.operator as BinaryOperator, left, right, ...looseFor(compared) }, type);
  const both = (type: Type, result: Type): Checked =>
    binary(expect(node.left, env, type), expect(node.right, env, type), result);
  switch (node.operator) {
    case 'and':
    case 'or':
      return both(FLAG, FLAG);
    case '*':
    case '/':
      return both(NUMBER, NUMBER);
    case '==':
    case '!=': {
      const swap = leansOnOther(node.left, env) && !leansOnOther(node.right, env);
      const { exprs, type } = checkAlike(swap ? [node.right, node.left] : [node.left, node.right], env, undefined);
      if (type.kind === 'mixed')
        for (const side of exprs.filter((expr) => typeOf.get(expr)?.kind === 'text'))
          noteTest(type, side, node.span, env);
      return binary(exprs[swap ? 1 : 0] as Expr, exprs[swap ? 0 : 1] as Expr, FLAG, type);
    }
    case 'in':
    case 'not in':
      return checkMembership(node, env);
    case 'where': {
      const { expr: list, item } = checkList(node.left, env, wanted);
      return env.typed(
        { op: 'over', fn: 'where', list, slot: env.slots.length, body: expect(node.right, env.withItem(item), FLAG) },
        listOf(item),
      );
    }
    case '+':
    case '-': {
      const left = check(node.left, env, wanted?.kind === 'list' ? wanted : undefined);
      const builtin = (fn: Builtin, right: Expr): Checked =>
        env.typed({ op: 'builtin', fn, args: [left.expr, right] }, left.type);
      if (left.type.kind === 'list')
        return builtin(node.operator === '+' ? 'append' : 'without', checkItems(node.right, left.type, env));
      if (left.type.kind === 'text' && node.operator === '+')
        return builtin('join', asText(check(node.right, env, TEXT), env));
      if (left.type.kind === 'unknown') return binary(left.expr, check(node.right, env).expr, left.type);
      return binary(conform(left, NUMBER, node.left.span, env), expect(node.right, env, NUMBER), NUMBER);
    }
    default:
      return both(NUMBER, FLAG);
  }
}
