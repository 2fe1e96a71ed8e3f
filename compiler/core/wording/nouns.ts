import { dieName, notationOf } from '../../../engine/dice.ts';
import { capitalise, inSeries, pluralOf } from '../../../engine/words.ts';
import type { Builtin, Expr } from '../../../schema/expression.ts';
import type { Type, Value } from '../../../schema/value.ts';
import type { ValueSymbol } from '../semantics/names/symbol-types.ts';
import { type Symbols, spaced } from '../semantics/names/symbols.ts';
import { typeOf } from '../semantics/types/annotations.ts';
import { testWords } from './conditions.ts';
import { about, ITEM, possessive } from './grammar.ts';
import { constantOf, type Wording } from './wording.ts';

export function valueWords(value: Value, type: Type | undefined, symbols: Symbols): string {
  if (value === null) return 'none';
  if (Array.isArray(value))
    return (
      inSeries(value.map((item) => valueWords(item, type?.kind === 'list' ? type.of : undefined, symbols))) || 'nothing'
    );
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return String(value).replace('-', '−');
  switch (type?.kind) {
    case 'set':
      return symbols.sets.get(type.of)?.members.get(value) ?? value;
    case 'row':
      return symbols.findTable(type.of)?.table.rows.find(({ key }) => key === value)?.label ?? value;
    case 'section':
      return symbols.nameOf(value);
    case 'table':
      return symbols.findTable(value)?.table.title ?? value;
    case 'hex':
      return symbols.map?.hexes[value]?.name ? `${symbols.map.hexes[value].name} (${value})` : `hex ${value}`;
    default:
      return value;
  }
}

/** The value or field that the expression reads, and for a field, whose it is. */
export function namedBy(expr: Expr, symbols: Symbols): { symbol: ValueSymbol; owner?: Expr } | undefined {
  const [kind, name, owner] =
    expr.op === 'field'
      ? [expr.kind, expr.name, expr.of]
      : expr.op === 'formula' && expr.id.includes('.')
        ? [...expr.id.split('.'), expr.args[0]]
        : [undefined, expr.op === 'state' ? expr.name : expr.op === 'formula' ? expr.id : ''];
  const symbol = (kind === undefined ? symbols.values : symbols.kinds.get(kind as string)?.fields)?.get(name as string);
  return symbol && { symbol, ...(owner ? { owner: owner as Expr } : {}) };
}

/** Puts the arguments of a derived value into its own `words`, each in place of its name in braces. */
export function withArguments(words: string, expr: Expr, symbol: ValueSymbol, wording: Wording): string {
  if (expr.op !== 'formula') return words;
  const takes = symbol.formula?.takes() ?? [];
  const args = expr.args.slice(expr.args.length - takes.length);
  return takes.reduce(
    (text, { name }, index) => text.replaceAll(`{${name}}`, () => nounFor(args[index] as Expr, wording)),
    words,
  );
}

export const SIGNS: Record<string, string> = { '+': '+', '-': '−', '*': '×', '/': '÷' };
export const binds = (operator: string): number => ('+-'.includes(operator) ? 1 : 2);

function arithmetic({ operator, left, right }: Expr & { op: 'binary' }, wording: Wording): string {
  const side = (part: Expr, least: number): string => {
    const words = nounFor(part, wording);
    return part.op === 'binary' && binds(part.operator) < least && constantOf(part, wording) === undefined
      ? `(${words})`
      : words;
  };
  if ('+-'.includes(operator) && right.op === 'if' && constantOf(right.no, wording) === 0) {
    const known = constantOf(right, wording);
    if (known === 0) return nounFor(left, wording);
    if (known === undefined)
      return `${side(left, 1)} (${operator === '+' ? 'plus' : 'less'} ${nounFor(right, wording)})`;
  }
  if (operator === '/' && constantOf(right, wording) === 2) return `half ${side(left, 2)} (rounded down)`;
  const words = `${side(left, binds(operator))} ${SIGNS[operator]} ${side(right, binds(operator) + (operator === '+' ? 0 : 1))}`;
  return operator === '/' ? `${words} (rounded down)` : words;
}

const BUILTIN_NOUNS: Record<Builtin, (...args: string[]) => string> = {
  min: (...args) => `the ${args.length > 2 ? 'lowest' : 'lower'} of ${inSeries(args)}`,
  max: (...args) => `the ${args.length > 2 ? 'highest' : 'higher'} of ${inSeries(args)}`,
  divide_up: (a, b) => (b === '2' ? `half ${a} (rounded up)` : `${a} ÷ ${b} (rounded up)`),
  remainder: (a, b) => `what is left over from ${a} ÷ ${b}`,
  dice: (count, sides) => `as many d${sides} as ${count}`,
  pick: (list) => `one of ${list} at random`,
  count: (list) => `the number of ${list.replace(/^(your|the) (?!.*s$)/, 'those in $1 ')}`,
  first: (list) => `the first of ${list}`,
  last: (list) => `the last of ${list}`,
  take: (list, count) => `the first ${count} of ${list}`,
  item: (list, place) => `number ${place} of ${list}`,
  contains: (list, item) => `whether ${item} is in ${list}`,
  append: (a, b) => `${a} and ${b}`,
  without: (a, b) => `${a} except ${b}`,
  join: (...args) => args.join(''),
  plural: (count, one = '', many = pluralOf(one)) => `${count} ${many}`,
  capital: (text = '') => capitalise(text),
  rows: (table) => `the rows of ${table}`,
  within: (section) => `whether you are in the middle of ${section}`,
  hexes: () => 'the hexes',
  neighbour: (hex, direction) => `the hex next to ${hex} in direction ${direction}`,
  neighbours: (hex) => `the hexes next to ${hex}`,
  distance: (a, b) => `the distance from ${a} to ${b}`,
  nearest: (list, hex) => `the nearest to ${hex} of ${list}`,
  road: (a, b) => `whether a road joins ${a} and ${b}`,
  river: (a, b) => `whether a river parts ${a} from ${b}`,
  reaches: (hex) => `the river beside ${hex}`,
  banks: (reach) => `the banks of ${reach}`,
  downstream: (reach) => `the river below ${reach}`,
  upstream: (reach) => `the river above ${reach}`,
};

function overWords({ fn, list, body }: Expr & { op: 'over' }, wording: Wording): string {
  const items = nounFor(list, wording);
  if (fn === 'where') return `those of ${items} where ${testWords(body, wording)}`;
  const measure = nounFor(body, wording).replace(/^their /, '');
  if (fn === 'sum') return measure === ITEM ? `the total of ${items}` : `the total ${measure} of ${items}`;
  if (fn === 'sorted') return `${items} in order of ${measure}`;
  return fn === 'each' ? `the ${measure} of each of ${items}` : `whichever of ${items} has the ${fn} ${measure}`;
}

function entityWords({ kind, fields }: Expr & { op: 'new' }, wording: Wording): string {
  const { name, ...rest } = fields;
  const details = Object.entries(rest).flatMap(([field, value]) => {
    const label = wording.symbols.kinds.get(kind)?.fields.get(field)?.label ?? field;
    const known = constantOf(value, wording);
    return known === false ? [] : [known === true ? label : `${label} ${nounFor(value, wording)}`];
  });
  return `${name ? nounFor(name, wording) : `a new ${spaced(kind)}`}${details.length > 0 ? ` (${details.join(', ')})` : ''}`;
}

/** The expression as a noun phrase: "your gold", "2d6 + your luck". */
export function nounFor(expr: Expr, wording: Wording): string {
  const { symbols, given } = wording;
  const argument = expr.op === 'local' && given?.args[expr.name];
  if (argument && given) return nounFor(argument, given.wording);
  if (expr.op === 'words') return nounFor(expr.of, wording);
  const type = typeOf.get(expr);
  const known =
    expr.op === 'builtin' && (expr.fn === 'rows' || expr.fn === 'hexes') ? undefined : constantOf(expr, wording);
  if (known !== undefined) return valueWords(known, type, symbols);
  const noun = (part: Expr): string => nounFor(part, wording);

  const named = namedBy(expr, symbols);
  if (named) {
    const { symbol, owner } = named;
    if (symbol.words.as) return about(withArguments(symbol.words.as, expr, symbol, wording), owner ? noun(owner) : '');
    if (owner) return `${possessive(noun(owner))} ${symbol.label}`;
    return expr.op === 'formula' && expr.args.length > 0
      ? `the ${symbol.label} of ${inSeries(expr.args.map(noun))}`
      : `your ${symbol.label}`;
  }
  if (type?.kind === 'flag' && expr.op !== 'local') return `whether ${testWords(expr, wording)}`;
  const title = (id: string): string => `“${symbols.findTable(id)?.table.title}”`;
  switch (expr.op) {
    case 'dice':
      return expr.dice.keep
        ? `the ${expr.dice.keep > 0 ? 'highest' : 'lowest'} ${Math.abs(expr.dice.keep)} of ${expr.dice.count}${dieName(expr.dice)}`
        : notationOf(expr.dice);
    case 'local':
      return `the ${spaced(expr.name)}`;
    case 'negate':
      return expr.of.op === 'binary' ? `−(${noun(expr.of)})` : `−${noun(expr.of)}`;
    case 'binary':
      return arithmetic(expr, wording);
    case 'if': {
      const test = constantOf(expr.test, wording);
      if (test !== undefined) return noun(test ? expr.yes : expr.no);
      return constantOf(expr.no, wording) === 0
        ? `${noun(expr.yes)} if ${testWords(expr.test, wording)}`
        : `${noun(expr.yes)} (${noun(expr.no)} if ${testWords(expr.test, wording, true)})`;
    }
    case 'builtin': {
      const [first] = expr.args;
      // This is how `new` with `from` is compiled.
      if (expr.fn === 'first' && first?.op === 'over' && first.body.op === 'new')
        return `${noun(first.list)}, as a new ${spaced(first.body.kind)}`;
      return expr.fn === 'rows'
        ? BUILTIN_NOUNS.rows(title(String(first && constantOf(first, wording))))
        : BUILTIN_NOUNS[expr.fn](...expr.args.map(noun));
    }
    case 'over':
      return overWords(expr, wording);
    case 'list':
      return inSeries(expr.items.map(noun));
    case 'new':
      return entityWords(expr, wording);
    case 'lookup':
      return `the row of ${title(expr.table)} for ${noun(expr.key)}`;
    case 'column':
      return `the ${symbols.findTable(expr.table)?.columns.get(expr.name)?.label.toLowerCase()} of ${noun(expr.row)}`;
    case 'formula':
      return `the ${spaced(expr.id.replace(/^.*\./, ''))} of ${inSeries(expr.args.map(noun))}`;
    case 'cell':
      return `what ${title(expr.table)} gives for ${noun(expr.row.op === 'lookup' ? expr.row.key : expr.row)} and ${noun(expr.across)}`;
    case 'modifiers':
      return `any modifiers to ${symbols.hooks.roll.get(expr.roll)?.label.toLowerCase()}`;
    default:
      return ITEM;
  }
}
