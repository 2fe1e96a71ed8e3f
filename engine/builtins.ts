import type { Builtin } from '../schema/expression.ts';
import type { Value } from '../schema/value.ts';
import { DICE_LIMITS } from './dice.ts';
import { counted } from './grammar.ts';
import { banksOf, hexDistance } from './hexes.ts';
import { PlayError } from './interruptions.ts';
import { quotient } from './operations.ts';
import { present, type Scope } from './scope.ts';
import { uses } from './uses.ts';
import { capitalise } from './words.ts';

const MAX_LENGTH = 100_000;

const hex = (value: Value): string => present(value, 'faultNoHex');
const reach = (value: Value): string => present(value, 'faultNoReach');

function limited<Sized extends { length: number }>(value: Sized): Sized {
  if (value.length > MAX_LENGTH) throw new PlayError('faultTooLong', { most: MAX_LENGTH });
  return value;
}

export const append = (list: Value[], more: Value[]): Value[] => limited([...list, ...more]);

/** Takes out one match for each item, so that a list can hold two of a thing and lose one. */
export function without(list: Value[], items: Value[]): Value[] {
  const rest = [...list];
  for (const item of items) {
    const index = rest.indexOf(item);
    if (index >= 0) rest.splice(index, 1);
  }
  return rest;
}

function rollSome(scope: Scope, count: number, sides: number): number {
  if (count > DICE_LIMITS.count || sides < 1 || sides > DICE_LIMITS.sides) {
    throw new PlayError('faultDice', { count, sides });
  }
  return count > 0 ? scope.roll({ count, sides }) : 0;
}

function nearest(list: string[], from: string): string | null {
  const closer = (a: string, b: string): number => hexDistance(from, a) - hexDistance(from, b) || (a < b ? -1 : 1);
  return [...list].sort(closer)[0] ?? null;
}

/** The compiler has checked every argument's type. */
export const BUILTINS: Record<Builtin, (scope: Scope, ...args: never[]) => Value> = {
  min: (_, ...numbers: number[]) => Math.min(...numbers),
  max: (_, ...numbers: number[]) => Math.max(...numbers),
  divide_up: uses('fn:divide_up') && ((_, a: number, b: number) => 0 - quotient(-a, b)),
  remainder: uses('fn:remainder') && ((_, a: number, b: number) => a - b * quotient(a, b)),
  is_number: uses('fn:is_number') && ((_, value: Value) => typeof value === 'number'),
  as_number:
    uses('fn:as_number') &&
    ((_, value: Value) => {
      if (typeof value !== 'number') throw new PlayError('faultWord', { word: String(value) });
      return value;
    }),
  dice: uses('fn:dice') && rollSome,
  pick:
    uses('fn:pick') &&
    ((scope, list: Value[]) => list[list.length > 1 ? rollSome(scope, 1, list.length) - 1 : 0] ?? null),
  count: (_, list: Value[]) => list.length,
  first: (_, list: Value[]) => list[0] ?? null,
  last: uses('fn:last') && ((_, list: Value[]) => list.at(-1) ?? null),
  take: uses('fn:take') && ((_, list: Value[], count: number) => list.slice(0, Math.max(0, count))),
  item:
    uses('fn:item') &&
    ((_, list: Value[], place: number) => {
      if (place < 1 || place > list.length) throw new PlayError('faultNoItem', { length: list.length, place });
      return list[place - 1] ?? null;
    }),
  contains: uses('fn:contains') && ((_, list: Value[], item: Value) => list.includes(item)),
  append: uses('fn:append') && ((_, list: Value[], more: Value[]) => append(list, more)),
  without: uses('fn:without') && ((_, list: Value[], items: Value[]) => without(list, items)),
  join: uses('fn:join') && ((_, ...texts: string[]) => limited(texts.join(''))),
  plural:
    uses('fn:plural') &&
    (({ book }, count: number, one: string, ...others: string[]) => counted(book.say, count, one, ...others)),
  capital: uses('fn:capital') && ((_, text: string) => capitalise(text)),
  rows: uses('fn:rows') && (({ book }, table: string) => book.table(table).rows.map((row) => row.key)),
  within: uses('fn:within') && (({ position }, id: Value) => position.frames.some(({ unit }) => unit === id)),
  hexes: uses('fn:hexes') && (({ book }) => book.atlas.hexes),
  neighbour:
    uses('fn:neighbour') && (({ book }, from: Value, direction: number) => book.atlas.neighbour(hex(from), direction)),
  neighbours: uses('fn:neighbours') && (({ book }, from: Value) => book.atlas.neighbours(hex(from))),
  distance: uses('fn:distance') && ((_, from: Value, to: Value) => hexDistance(hex(from), hex(to))),
  nearest: uses('fn:nearest') && ((_, list: string[], from: Value) => nearest(list, hex(from))),
  road: uses('fn:road') && (({ book }, from: Value, to: Value) => book.atlas.road(hex(from), hex(to))),
  river: uses('fn:river') && (({ book }, from: Value, to: Value) => book.atlas.river(hex(from), hex(to))),
  reaches: uses('fn:reaches') && (({ book }, beside: Value) => book.atlas.reachesBeside(hex(beside))),
  banks: uses('fn:banks') && ((_, side: Value) => banksOf(reach(side))),
  downstream: uses('fn:downstream') && (({ book }, side: Value) => book.atlas.downstream(reach(side))),
  upstream: uses('fn:upstream') && (({ book }, side: Value) => book.atlas.upstream(reach(side))),
};
