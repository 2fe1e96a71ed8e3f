import type { Builtin, Expr, ListFunction } from '../../../../schema/expression.ts';
import type { Type } from '../../../../schema/value.ts';
import { didYouMean } from '../../diagnostics/suggest.ts';
import type { Expression, OfKind } from '../../parse/syntax.ts';
import { noteCursor } from '../names/cursor.ts';
import { reportUnknown, resolveHook } from '../names/resolve.ts';
import { bindArguments } from './arguments.ts';
import type { Checked, Env } from './env.ts';
import { check, checkAlike, checkList, conform, expect } from './expression.ts';
import { findMember, isColumnFormula, membersOf, notationFormula, noteMember, slotAt } from './names.ts';
import { describeType, FLAG, fits, HEX, listOf, MIXED, NUMBER, REACH, SECTION, TEXT } from './types.ts';
import { literalOf } from './walk.ts';

type Apply = OfKind<Expression, 'apply'>;

interface FunctionSpec {
  /** The least and the most arguments. */
  arity: [number, number];
  usage: string;
  check(args: [Expression, ...Expression[]], env: Env, wanted: Type | undefined): Checked;
}

/** If it may take more arguments than `takes` has, they are of the last type. */
const plain = (fn: Builtin, usage: string, takes: Type[], gives: Type, most = takes.length): FunctionSpec => ({
  arity: [takes.length, most],
  usage,
  check: (args, env) =>
    env.typed(
      { op: 'builtin', fn, args: args.map((arg, index) => expect(arg, env, (takes[index] ?? takes.at(-1)) as Type)) },
      gives,
    ),
});

const ofList = (fn: Builtin, usage: string, gives: (item: Type) => Type, extra = 0): FunctionSpec => ({
  arity: [1 + extra, 1 + extra],
  usage,
  check([list, ...rest], env, wanted) {
    const { expr, item } = checkList(
      list,
      env,
      wanted && (wanted.kind === 'list' ? wanted : fn === 'count' ? undefined : listOf(wanted)),
    );
    return env.typed({ op: 'builtin', fn, args: [expr, ...rest.map((arg) => expect(arg, env, NUMBER))] }, gives(item));
  },
});

/** With no second argument, the item itself is measured. */
const over = (
  fn: ListFunction,
  usage: string,
  measure: Type | undefined,
  gives: (item: Type, body: Type) => Type,
): FunctionSpec => ({
  arity: [fn === 'each' ? 2 : 1, 2],
  usage,
  check([list, node], env) {
    const { expr, item } = checkList(list, env);
    const inner = env.withItem(item);
    const slot = env.slots.length;
    const body = node
      ? check(node, inner, measure)
      : fn === 'any' && item.kind !== 'flag'
        ? env.literal(true, FLAG)
        : slotAt(slot, inner);
    const measured = measure ? conform(body, measure, (node ?? list).span, env) : body.expr;
    return env.typed({ op: 'over', fn, list: expr, slot, body: measured }, gives(item, body.type));
  },
});

const itself = (item: Type): Type => item;

export const FUNCTIONS: Record<string, FunctionSpec> = {
  min: plain('min', 'min(a, b)', [NUMBER, NUMBER], NUMBER, 99),
  max: plain('max', 'max(a, b)', [NUMBER, NUMBER], NUMBER, 99),
  divide_up: plain('divide_up', 'divide_up(gold, 2)', [NUMBER, NUMBER], NUMBER),
  remainder: plain('remainder', 'remainder(day, 7)', [NUMBER, NUMBER], NUMBER),
  is_number: {
    arity: [1, 1],
    usage: 'is_number(row.loss)',
    check([cell], env) {
      env.testedWords.add(true);
      return env.typed({ op: 'builtin', fn: 'is_number', args: [expect(cell, env, MIXED)] }, FLAG);
    },
  },
  dice: plain('dice', 'dice(how_many, 6)', [NUMBER, NUMBER], NUMBER),
  plural: plain('plural', 'plural(n, "wolf", "wolves")', [NUMBER, TEXT], TEXT, 4),
  capital: plain('capital', 'capital("text")', [TEXT], TEXT),
  within: plain('within', 'within(@combat)', [SECTION], FLAG),
  neighbour: plain('neighbour', 'neighbour(here, d6)', [HEX, NUMBER], HEX),
  neighbours: plain('neighbours', 'neighbours(here)', [HEX], listOf(HEX)),
  distance: plain('distance', 'distance(here, there)', [HEX, HEX], NUMBER),
  nearest: plain('nearest', 'nearest(towns, here)', [listOf(HEX), HEX], HEX),
  road: plain('road', 'road(here, there)', [HEX, HEX], FLAG),
  river: plain('river', 'river(here, there)', [HEX, HEX], FLAG),
  reaches: plain('reaches', 'reaches(here)', [HEX], listOf(REACH)),
  banks: plain('banks', 'banks(reach)', [REACH], listOf(HEX)),
  downstream: plain('downstream', 'downstream(reach)', [REACH], listOf(REACH)),
  upstream: plain('upstream', 'upstream(reach)', [REACH], listOf(REACH)),
  count: ofList('count', 'count(party where guide)', () => NUMBER),
  first: ofList('first', 'first(party)', itself),
  last: ofList('last', 'last(party)', itself),
  pick: ofList('pick', 'pick(party)', itself),
  take: ofList('take', 'take(party, 2)', listOf, 1),
  sum: over('sum', 'sum(party, wage)', NUMBER, () => NUMBER),
  any: over('any', 'any(party, guide)', FLAG, () => FLAG),
  all: over('all', 'all(party, mounted)', FLAG, () => FLAG),
  most: over('most', 'most(party, skill)', NUMBER, itself),
  least: over('least', 'least(party, skill)', NUMBER, itself),
  sorted: over('sorted', 'sorted(party, skill)', NUMBER, listOf),
  each: over('each', 'each(party, name)', undefined, (_, body) => listOf(body)),
  hex: { arity: [1, 1], usage: 'hex(1017)', check: ([id], env) => env.typed(expect(id, env, HEX), HEX) },
  if: {
    arity: [3, 3],
    usage: 'if(test, a, b)',
    check([test, ...branches], env, wanted) {
      const { exprs, type } = checkAlike(branches, env, wanted);
      return env.typed({ op: 'if', test: expect(test, env, FLAG), yes: exprs[0] as Expr, no: exprs[1] as Expr }, type);
    },
  },
  notation: {
    arity: [1, 1],
    usage: 'notation(weapon.damage)',
    check([node], env) {
      const { expr, type, notation } = check(node, env);
      if (type.kind === 'unknown') return env.unknown;
      if (notation) return env.literal(notation, TEXT);
      return expr.op === 'formula' && isColumnFormula(expr.id)
        ? env.typed({ ...expr, id: notationFormula(expr.id) }, TEXT)
        : env.fail(
            'type-mismatch',
            node.span,
            'This is not a column of dice.',
            'Write notation(weapon.damage), where the column has the type dice.',
          );
    },
  },
  modifiers: {
    arity: [1, 1],
    usage: 'modifiers(lost)',
    check([node], env) {
      if (node.kind !== 'name' && node.kind !== 'apply')
        return env.fail('bad-arguments', node.span, 'This is not the name of a roll.', 'Write modifiers(lost).');
      const name = node.kind === 'name' ? node : node.name;
      const roll = resolveHook(env.symbols, 'roll', name);
      if (!roll) return env.unknown;
      return env.typed(
        {
          op: 'modifiers',
          roll: roll.name,
          args: bindArguments(node.kind === 'name' ? [] : node.args, roll.takes, name, env),
        },
        NUMBER,
      );
    },
  },
};

export function checkApply({ name: callee, args, span }: Apply, env: Env, wanted: Type | undefined): Checked {
  const { name } = callee;
  const value = env.symbols.findValue(callee);
  // The book's own come first, so that a function added to the language later cannot change what a book means.
  if (value?.formula?.takes().length) {
    env.symbols.references.add({ kind: 'value', name: value.name, span: callee.span });
    return env.typed(
      {
        op: 'formula',
        id: value.formula.id,
        args: Object.values(bindArguments(args, value.formula.takes(), callee, env)),
      },
      value.type(),
    );
  }
  const spec = Object.hasOwn(FUNCTIONS, name) ? FUNCTIONS[name] : undefined;
  if (!spec) {
    const hint = env.symbols.findSection(name, span)
      ? `To visit a section, write: call ${name}(…)`
      : didYouMean(
          name,
          [...Object.keys(FUNCTIONS), 'visited', ...env.symbols.scopes.visible(env.symbols.values, span)].filter(
            (other) => other !== name,
          ),
          'docs/rules.md lists them.',
        );
    reportUnknown(env.symbols, 'bad-expression', callee.span, `There is no function "${name}".`, hint);
    return env.unknown;
  }
  if (args.length < spec.arity[0] || args.length > spec.arity[1] || args.some((arg) => arg.name)) {
    return env.fail('bad-expression', span, `"${name}" is not given what it needs.`, `Write it as ${spec.usage}.`);
  }
  return spec.check(args.map((arg) => arg.value) as [Expression], env, wanted);
}

export function checkNew({ name: named, args }: Apply, env: Env): Checked {
  const { symbols } = env;
  const { name: typed, span } = named;
  noteCursor(symbols, typed, span, () => ({ what: 'kind' }));
  const kind = symbols.scopes.idIn(symbols.kinds, named);
  const fields = kind === 'hex' ? undefined : symbols.kinds.get(kind)?.fields;
  if (!fields) {
    reportUnknown(
      symbols,
      'unknown-name',
      span,
      `There is no kind "${typed}".`,
      didYouMean(
        typed,
        symbols.scopes.visible(symbols.kinds, span).filter((id) => id !== 'hex'),
        'Declare it under "kinds:" in book.yaml.',
      ),
    );
    return env.unknown;
  }
  const type: Type = { kind: 'entity', of: kind };
  symbols.references.add({ kind: 'kind', name: kind, span });
  for (const { name } of args) if (name && fields.has(name.name)) noteMember(type, name.name, name.span, symbols);
  const stored = [...fields.values()].filter((field) => !field.formula);
  for (const { name, value } of args)
    if (!name && value.kind === 'name')
      noteCursor(symbols, value.name, value.span, () => ({
        what: 'argument',
        takes: stored.map((field) => ({ name: field.name, type: field.type() })),
      }));
  const from = args.find((arg) => arg.name?.name === 'from')?.value;
  const row = from && check(from, env);
  if (from && row && row.type.kind !== 'row' && row.type.kind !== 'unknown') {
    return env.fail(
      'type-mismatch',
      from.span,
      `"from" needs a table's row, and this is ${describeType(row.type)}.`,
      'Write from: beasts.wolf, or from: beasts[d6].',
    );
  }
  // The row is held in a slot, so that dice in it are rolled once.
  const inner = row ? env.withItem(row.type) : env;
  const given: Record<string, Expr> = {};
  for (const field of stored) {
    const column =
      row && membersOf(row.type, symbols)?.has(field.name)
        ? findMember(slotAt(env.slots.length, inner), field.name, inner)
        : undefined;
    const start = field.start();
    if (column && from && !fits(column.type, field.type())) {
      env.fail(
        'type-mismatch',
        from.span,
        `The column "${field.name}" is ${describeType(column.type)}, but the field is ${describeType(field.type())}.`,
        'Give them one type, or rename the column.',
      );
    } else if (column) given[field.name] = column.expr;
    else if (start && literalOf(start, symbols) === undefined) given[field.name] = start;
  }
  const hidingRow = row ? env.withArgument('$row', row.type) : env;
  for (const { name, value } of args.filter((arg) => arg.value !== from)) {
    const field = stored.find((candidate) => candidate.name === name?.name);
    if (field) given[field.name] = expect(value, hidingRow, field.type());
    else if (!name)
      env.fail(
        'bad-arguments',
        value.span,
        'Each field needs its name.',
        `Write new ${kind}(${stored[0]?.name ?? 'name'}: …).`,
      );
    else
      env.fail(
        'bad-arguments',
        name.span,
        `There is no field "${name.name}" to set in ${describeType(type)}.`,
        didYouMean(
          name.name,
          stored.map((other) => other.name),
          `Declare it under "kinds: ${kind}:".`,
        ),
      );
  }
  const made = env.typed({ op: 'new', kind, fields: given }, type);
  if (!row) return made;
  const each: Expr = {
    op: 'over',
    fn: 'each',
    list: { op: 'list', items: [row.expr] },
    slot: env.slots.length,
    body: made.expr,
  };
  return env.typed({ op: 'builtin', fn: 'first', args: [each] }, type);
}
