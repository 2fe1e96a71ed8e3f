import { inSeries } from '../../../../engine/words.ts';
import type { Expr } from '../../../../schema/expression.ts';
import type { Type } from '../../../../schema/value.ts';
import { asQualifiedName } from '../../libraries/expressions.ts';
import type { Expression, OfKind } from '../../parse/syntax.ts';
import { resolveTable } from '../names/resolve.ts';
import type { TableSymbol } from '../names/symbol-types.ts';
import { checkCovers } from './coverage.ts';
import type { Checked, Env } from './env.ts';
import { check, checkList, expect } from './expression.ts';
import { checkMember, findValue, standsAlone } from './names.ts';
import { describeType, fits, looseFor, NUMBER, TEXT } from './types.ts';
import { checkWord, findWord } from './words-of-types.ts';

type Index = OfKind<Expression, 'index'>;

/** A table or a set may share its name with a value, so long as that value could not be meant. */
function qualifier(written: Expression, env: Env, meantKinds: Type['kind'][]): string | undefined {
  const node = asQualifiedName(written, env) ?? written;
  if (node.kind !== 'name') return undefined;
  return standsAlone(node, env) && meantKinds.includes(findValue(node, env)?.type.kind ?? 'unknown')
    ? undefined
    : node.name;
}

function tableIn(node: Expression, env: Env): TableSymbol | undefined {
  const name = qualifier(node, env, ['list']);
  return name !== undefined && env.symbols.findTable(name, node.span)
    ? resolveTable(env.symbols, name, node.span)
    : undefined;
}

function checkRow(symbol: TableSymbol, node: Expression, env: Env): Checked {
  const { id, table } = symbol;
  const row: Type = { kind: 'row', of: id };
  const byRange = table.rows.some(({ roll }) => roll !== undefined);
  const key = check(node, env, byRange && node.kind === 'number' ? NUMBER : row);
  if (fits(key.type, row)) return key.type.kind === 'row' ? key : env.unknown;
  if (key.type.kind === 'number' && byRange) checkCovers(symbol, key.expr, node.span, env.symbols);
  const members = key.type.kind === 'set' ? [...(env.symbols.sets.get(key.type.of)?.members.keys() ?? [])] : undefined;
  if (
    ['flag', 'list', 'entity'].includes(key.type.kind) ||
    members?.every((member) => findWord(member, row, env.symbols) === undefined)
  ) {
    return env.fail(
      'type-mismatch',
      node.span,
      `A row of "${id}" cannot be found by ${describeType(key.type)}.`,
      'Give a number in its ranges, or a word that is one of its keys.',
    );
  }
  return env.typed({ op: 'lookup', table: id, key: key.expr, ...looseFor(key.type) }, row);
}

function checkAcross(symbol: TableSymbol, node: Expression, env: Env): Expr {
  const heads = symbol.table.across ?? [];
  if (node.kind === 'name' && !standsAlone(node, env) && heads.some(({ key }) => key === node.name))
    return env.literal(node.name, TEXT).expr;
  const { expr, type } = check(node, env);
  if (type.kind === 'number') checkCovers(symbol, expr, node.span, env.symbols, 'across');
  const members = type.kind === 'set' ? [...(env.symbols.sets.get(type.of)?.members.keys() ?? [])] : [];
  const missing = members.filter((member) => !heads.some(({ key }) => key === member));
  if (missing.length > 0)
    env.fail(
      'table-gap',
      node.span,
      `"${symbol.id}" has no column for ${inSeries(missing, 'or')}.`,
      `Add to its heads in ${symbol.table.file}.`,
    );
  return expr;
}

function checkCell(symbol: TableSymbol, { keys, span }: Index, partName: string | undefined, env: Env): Checked {
  const { id, parts } = symbol;
  if (!symbol.table.across)
    return env.fail('bad-arguments', span, `"${id}" is not a two-way table.`, `Give it one key: ${id}[…].`);
  const part = parts.findIndex(({ name }) => name === (partName ?? ''));
  const type = parts[part]?.type;
  if (!type)
    return env.fail(
      'unknown-name',
      span,
      `A cell of "${id}" has the parts ${inSeries(parts.map(({ name }) => name))}.`,
      `Name one: ${id}[…].${parts[0]?.name}`,
    );
  const row = checkRow(symbol, keys[0] as Expression, env).expr;
  return env.typed({ op: 'cell', table: id, row, across: checkAcross(symbol, keys[1] as Expression, env), part }, type);
}

function checkIndex(node: Index, env: Env): Checked {
  const [key, second] = node.keys as [Expression, Expression?];
  const table = tableIn(node.of, env);
  if (table)
    return !table.file ? env.unknown : second ? checkCell(table, node, undefined, env) : checkRow(table, key, env);
  if (node.of.kind === 'name' && !standsAlone(node.of, env) && !env.symbols.findSet(node.of)) {
    resolveTable(env.symbols, node.of.name, node.of.span);
    return env.unknown;
  }
  if (second)
    return env.fail(
      'bad-arguments',
      second.span,
      'Only a two-way table takes two keys.',
      'For an item of a list, give its place: list[1].',
    );
  const { expr, item } = checkList(node.of, env);
  return env.typed({ op: 'builtin', fn: 'item', args: [expr, expect(key, env, NUMBER)] }, item);
}

/** `a.b` and `a[b]`. */
export function checkAccess(node: OfKind<Expression, 'member' | 'index'>, env: Env): Checked {
  if (node.kind === 'index') return checkIndex(node, env);
  const { of, name, span } = node;
  const prefix = qualifier(of, env, ['entity', 'hex', 'row']) ?? '';
  const table = env.symbols.findTable(prefix, span);
  const set = env.symbols.findSet({ name: prefix, span });
  if (set || table) env.symbols.references.add({ kind: set ? 'set' : 'table', name: set ?? table?.id, span: of.span });
  if (set) return checkWord(name, span, { kind: 'set', of: set }, env);
  if (table) return table.file ? checkWord(name, span, { kind: 'row', of: table.id }, env) : env.unknown;
  const grid = of.kind === 'index' && of.keys.length === 2 ? tableIn(of.of, env) : undefined;
  if (grid?.parts[0]?.name) return checkCell(grid, of as Index, name, env);
  return checkMember(check(of, env), name, span, env);
}
