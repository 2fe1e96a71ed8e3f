import { inSeries } from '../../../../engine/words.ts';
import type { Expr } from '../../../../schema/expression.ts';
import type { Type } from '../../../../schema/value.ts';
import type { Span } from '../../diagnostics/source.ts';
import { lastNameIn } from '../../diagnostics/source.ts';
import { didYouMean } from '../../diagnostics/suggest.ts';
import type { NameNode } from '../../parse/syntax.ts';
import { noteCursor } from '../names/cursor.ts';
import { reportUnknown } from '../names/resolve.ts';
import type { ColumnSymbol, TableSymbol, ValueSymbol } from '../names/symbol-types.ts';
import type { Symbols } from '../names/symbols.ts';
import { localOf, ownerOf } from './annotations.ts';
import type { Checked, Env, Slot } from './env.ts';
import { describeType, fits, HEX, listOf, TEXT } from './types.ts';
import { checkWord, findWord, isNamedByWords } from './words-of-types.ts';

export const columnFormula = (table: string, column: string): string => `table:${table}.${column}`;
export const isColumnFormula = (id: string): boolean => id.startsWith('table:');
/** The companion of a column's formula, which gives its dice as they were typed. */
export const notationFormula = (id: string): string => `notation:${id}`;

const kindOf = (type: Type): string | undefined =>
  type.kind === 'hex' ? 'hex' : type.kind === 'entity' ? type.of : undefined;

export function membersOf(type: Type, symbols: Symbols): Map<string, ValueSymbol | ColumnSymbol> | undefined {
  return type.kind === 'row' ? symbols.findTable(type.of)?.columns : symbols.kinds.get(kindOf(type) ?? '')?.fields;
}

/** A field of an entity or hex, or a column of a row. */
export function findMember(of: Checked, name: string, env: Env): Checked | undefined {
  const { type } = of;
  if (type.kind === 'hex' && name === 'id') return env.typed({ op: 'builtin', fn: 'join', args: [of.expr] }, TEXT);
  const member = membersOf(type, env.symbols)?.get(name);
  if (!member) return undefined;
  if ('dice' in member) {
    const table = (type as { of: string }).of;
    const expr: Expr = member.dice
      ? { op: 'formula', id: columnFormula(table, name), args: [of.expr] }
      : { op: 'column', table, row: of.expr, name };
    return env.typed(expr, member.type);
  }
  const expr: Expr = member.formula
    ? { op: 'formula', id: member.formula.id, args: [of.expr] }
    : { op: 'field', kind: kindOf(type) as string, of: of.expr, name };
  return env.typed(expr, member.type());
}

export function noteMember(type: Type, name: string, span: Span, { references }: Symbols): void {
  const owner = type.kind === 'row' ? type.of : kindOf(type);
  if (owner)
    references.add({ kind: type.kind === 'row' ? 'column' : 'field', name, owner, span: lastNameIn(span, name) });
}

export function noteArgument(parameter: Slot | undefined, span: Span, { references }: Symbols): void {
  const owner = parameter && ownerOf.get(parameter);
  if (owner) references.add({ kind: 'argument', name: parameter.name, owner, span, type: parameter.type });
}

export function checkMember(of: Checked, name: string, span: Span, env: Env): Checked {
  noteCursor(env.symbols, name, span, () => ({ what: 'member', type: of.type }));
  const found = of.type.kind === 'unknown' ? of : findMember(of, name, env);
  if (found) {
    noteMember(of.type, name, span, env.symbols);
    return found;
  }
  const names = [...(membersOf(of.type, env.symbols)?.keys() ?? [])];
  const otherwise =
    names.length > 0
      ? `It has ${inSeries(names)}.`
      : of.type.kind === 'list'
        ? 'For each item of a list, use sum, any, all or where.'
        : 'Only entities, hexes and rows have parts.';
  const subject = describeType(of.type);
  reportUnknown(
    env.symbols,
    'unknown-variable',
    { ...span, start: span.end - name.length },
    `There is no "${name}" in ${subject}.`,
    didYouMean(name, names, otherwise),
    names,
  );
  return env.unknown;
}

export const slotAt = (index: number, env: Env): Checked =>
  env.typed({ op: 'slot', index }, env.slots[index]?.type ?? env.unknown.type);

function findLocal({ name, span }: NameNode, env: Env): Checked | undefined {
  const argument = env.slots.findIndex((slot) => slot.name === name);
  if (argument >= 0) {
    noteArgument(env.slots[argument], span, env.symbols);
    return slotAt(argument, env);
  }
  const local = env.local(name);
  if (local?.parameter) noteArgument(local.parameter, span, env.symbols);
  else if (local) env.symbols.references.add({ kind: 'local', name, span, declared: local.span, type: local.type });
  if (local?.bound) return { expr: local.bound, type: local.type };
  const found = local && env.typed({ op: 'local', name }, local.type);
  if (found && local) localOf.set(found.expr, local);
  return found;
}

function findInItem({ name, span }: NameNode, env: Env): Checked | undefined {
  for (let index = env.slots.length - 1; index >= 0; index--) {
    if (env.slots[index]?.name) continue;
    const item = slotAt(index, env);
    const found = name === 'it' ? item : findMember(item, name, env);
    if (found && found !== item) noteMember(item.type, name, span, env.symbols);
    if (found) return found;
  }
  return undefined;
}

/** A local, a field of the item in hand, or one of the book's values, in that order. */
export function findValue(node: NameNode, env: Env): Checked | undefined {
  const { name, span } = node;
  const local = findLocal(node, env);
  const field = findInItem(node, env);
  if (local && field)
    return env.fail(
      'duplicate-name',
      span,
      `"${name}" could be the local or the item's field.`,
      `For the field, write it.${name}. For the local, give it another name.`,
    );
  const value = local || field ? undefined : env.symbols.findValue({ name, span });
  if (!value) return local ?? field;
  env.symbols.references.add({ kind: 'value', name: value.name, span });
  if (!value.formula) return env.typed({ op: 'state', name: value.name }, value.type());
  const takes = value.formula.takes();
  const needed = takes.find(({ caller }) => !caller);
  if (needed)
    return env.fail('bad-arguments', span, `"${name}" needs its arguments.`, `Write ${name}(${needed.name}).`);
  return env.typed(
    { op: 'formula', id: value.formula.id, args: takes.map(({ type }) => env.literal(env.section ?? null, type).expr) },
    value.type(),
  );
}

export function rowsOf({ id, file }: TableSymbol, env: Env): Checked {
  return file
    ? env.typed({ op: 'builtin', fn: 'rows', args: [{ op: 'value', value: id }] }, listOf({ kind: 'row', of: id }))
    : env.unknown;
}

/** A set's name stands for the list of its members. */
export function setAsList(node: NameNode, env: Env): Checked | undefined {
  const of = env.symbols.findSet(node) ?? '';
  const members = env.symbols.sets.get(of)?.members;
  const type: Type = { kind: 'set', of };
  const items = members && [...members.keys()].map((member) => env.literal(member, type).expr);
  if (items) env.symbols.references.add({ kind: 'set', name: of, span: node.span });
  return items && env.typed({ op: 'list', items }, listOf(type));
}

/** Whether the name means something with no help from the type that is wanted. */
export function standsAlone({ name, span }: NameNode, env: Env): boolean {
  const inItem = env.slots.some((slot) =>
    slot.name ? slot.name === name : name === 'it' || membersOf(slot.type, env.symbols)?.has(name),
  );
  return inItem || !!env.local(name) || !!env.symbols.findValue({ name, span });
}

/** The sets that have this word. Those written in the same book or library come before any that it uses. */
export function setsWith({ name, span }: NameNode, symbols: Symbols): string[] {
  const { sets, scopes } = symbols;
  const all = scopes
    .visible(sets, span)
    .flatMap((visible) => symbols.findSet({ name: visible, span }) ?? [])
    .filter((id) => sets.get(id)?.members.has(name));
  const own = all.filter((id) => scopes.libraryAt(sets.get(id)?.span) === scopes.libraryAt(span));
  return own.length > 0 ? own : all;
}

/** For a word that stands alone, the function that asks about it: `has(rope)`. */
function testOfWord({ span }: NameNode, { symbols }: Env): string | undefined {
  // In an expression, the hyphen of `silver-key` is a minus.
  const { text } = span.source;
  const before = /[\p{L}\p{N}_-]*$/u.exec(text.slice(0, span.start))?.[0] ?? '';
  const name = (before + (/^[\p{L}\p{N}_-]*/u.exec(text.slice(span.start))?.[0] ?? '')).replaceAll('-', '_');
  const test = symbols.scopes.visible(symbols.values, span).find((visible) => {
    const value = symbols.findValue({ name: visible, span });
    const [only, another] = value?.formula?.takes() ?? [];
    return only && !another && findWord(name, only.type, symbols, span) && value?.type().kind === 'flag';
  });
  return test && `${test}(${name}), to test it`;
}

export function checkNameNode(node: NameNode, env: Env, wanted: Type | undefined): Checked {
  const { name, span } = node;
  const { symbols } = env;
  noteCursor(symbols, name, span, () => ({
    what: 'value',
    wanted,
    locals: env.localNames().flatMap((one) => env.local(one) ?? []),
    slots: env.slots,
  }));
  const value = findValue(node, env);
  if (value && (!wanted || fits(value.type, wanted))) return value;
  const word = wanted && findWord(name, wanted, symbols, span);
  if (wanted && word !== undefined) return checkWord(name, span, wanted, env);
  if (value) return value;
  if (wanted?.kind === 'mixed' && wanted.words?.includes(name)) return env.literal(name, TEXT);
  if (name === 'hexes' && symbols.map) return env.typed({ op: 'builtin', fn: 'hexes', args: [] }, listOf(HEX));
  const table = symbols.findTable(name, span);
  if (table) {
    symbols.references.add({ kind: 'table', name: table.id, span });
    return rowsOf(table, env);
  }

  const sets = setsWith(node, symbols);
  if (sets[0] && sets.length === 1) return checkWord(name, span, { kind: 'set', of: sets[0] }, env);
  const whole = setAsList(node, env);
  if (whole) return whole;
  // An item of unknown type may well have this field.
  if (wanted?.kind === 'unknown' || env.slots.some(({ type }) => type.kind === 'unknown')) return env.unknown;
  if (wanted && isNamedByWords(wanted) && wanted.kind !== 'hex') return checkWord(name, span, wanted, env);
  if (sets[0])
    return env.fail('unknown-name', span, `"${name}" is a word of ${inSeries(sets)}.`, `Say which: ${sets[0]}.${name}`);

  const fields = env.slots.flatMap((slot) =>
    slot.name ? [slot.name] : [...(membersOf(slot.type, symbols)?.keys() ?? [])],
  );
  const flag = ({ yes: 'true', no: 'false' } as Record<string, string>)[name.toLowerCase()];
  const known = [
    ...env.localNames(),
    ...fields,
    ...[symbols.values, symbols.sets].flatMap((names) =>
      name.includes('.') ? [...names.keys()] : symbols.scopes.visible(names, span),
    ),
  ];
  const meant = flag ?? testOfWord(node, env);
  const hint = meant
    ? `Write ${meant}.`
    : didYouMean(
        name,
        known,
        wanted?.kind === 'text' || wanted?.kind === 'mixed'
          ? `For the word itself, put it in quotes: "${name}".`
          : `Give it a start under "state:" in book.yaml, as in "${name}: 0".`,
      );
  reportUnknown(symbols, 'unknown-variable', span, `There is no value "${name}".`, hint, known);
  return env.unknown;
}
