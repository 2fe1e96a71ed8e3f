import type { BinaryOperator, Expr, ListFunction } from '../schema/expression.ts';
import type { TableRow } from '../schema/graph.ts';
import type { Values } from '../schema/save.ts';
import type { Value } from '../schema/value.ts';
import { BUILTINS } from './builtins.ts';
import { rowFor } from './dice.ts';
import { modifiersOf } from './effects.ts';
import { PlayError } from './interruptions.ts';
import { readField, type Scope, same, writeField } from './scope.ts';
import { wordsFor } from './words.ts';

const NO_SLOTS: Value[] = [];

export function evaluate(expr: Expr, scope: Scope, slots: Value[] = NO_SLOTS): Value {
  switch (expr.op) {
    case 'value':
      return expr.value;
    case 'local':
      return scope.locals[expr.name] ?? null;
    case 'state':
      return scope.position.values[expr.name] ?? null;
    case 'slot':
      return slots[expr.index] ?? null;
    case 'field':
      return readField(scope, expr.kind, evaluate(expr.of, scope, slots), expr.name);
    case 'formula':
      return evaluate(scope.book.formulas.get(expr.id) as Expr, scope, evaluateEach(expr.args, scope, slots));
    case 'binary': {
      const left = evaluate(expr.left, scope, slots);
      if (expr.operator === 'and') return left && evaluate(expr.right, scope, slots);
      if (expr.operator === 'or') return left || evaluate(expr.right, scope, slots);
      return operate(expr.operator, left, evaluate(expr.right, scope, slots));
    }
    case 'not':
      return !evaluate(expr.of, scope, slots);
    case 'negate':
      return 0 - (evaluate(expr.of, scope, slots) as number);
    case 'if':
      return evaluate(evaluate(expr.test, scope, slots) ? expr.yes : expr.no, scope, slots);
    case 'dice':
      return scope.roll(expr.dice);
    case 'over': {
      const inner = slots.slice();
      const measure = (item: Value): Value => {
        inner[expr.slot] = item;
        return evaluate(expr.body, scope, inner);
      };
      return overList(expr.fn, evaluate(expr.list, scope, slots) as Value[], measure);
    }
    case 'builtin':
      return BUILTINS[expr.fn](scope, ...(evaluateEach(expr.args, scope, slots) as never[]));
    case 'list':
      return evaluateEach(expr.items, scope, slots);
    case 'lookup': {
      const key = evaluate(expr.key, scope, slots);
      const table = scope.book.table(expr.table);
      return (typeof key === 'number' ? rowFor(table.rows, key) : table.byKey.get(key as string))?.key ?? null;
    }
    case 'column':
      return rowOf(scope, expr.table, evaluate(expr.row, scope, slots)).columns[expr.name] ?? null;
    case 'cell': {
      const row = rowOf(scope, expr.table, evaluate(expr.row, scope, slots));
      return row.cells?.[headIndex(scope, expr.table, evaluate(expr.across, scope, slots))]?.[expr.part] ?? null;
    }
    case 'new':
      return createEntity(scope, expr.kind, evaluateNamed(expr.fields, scope, slots));
    case 'visited':
      return scope.position.visited[expr.section] === true;
    case 'modifiers':
      return modifiersOf(scope, expr.roll, evaluateNamed(expr.args, scope, slots)).reduce(
        (sum, m) => sum + m.amount,
        0,
      );
    case 'words':
      return wordsFor(evaluate(expr.of, scope, slots), expr.as, scope);
  }
}

const evaluateEach = (exprs: Expr[], scope: Scope, slots: Value[]): Value[] =>
  exprs.map((expr) => evaluate(expr, scope, slots));

export function evaluateNamed(exprs: Record<string, Expr> | undefined, scope: Scope, slots?: Value[]): Values {
  const values: Values = {};
  for (const name in exprs) values[name] = evaluate(exprs[name] as Expr, scope, slots);
  return values;
}

export function whole(number: number): number {
  if (!Number.isSafeInteger(number)) throw new PlayError('A number has grown too large to count exactly.');
  // Adding zero turns -0 into 0, which JSON would otherwise do behind our back.
  return number + 0;
}

export function operate(operator: Exclude<BinaryOperator, 'and' | 'or'>, left: Value, right: Value): Value {
  const a = left as number;
  const b = right as number;
  switch (operator) {
    case '+':
      return whole(a + b);
    case '-':
      return whole(a - b);
    case '*':
      return whole(a * b);
    case '/':
      if (b === 0) throw new PlayError('A number is divided by zero.');
      return whole(Math.floor(a / b));
    case '==':
      return same(left, right);
    case '!=':
      return !same(left, right);
    case '<':
      return a < b;
    case '<=':
      return a <= b;
    case '>':
      return a > b;
    case '>=':
      return a >= b;
  }
}

function overList(fn: ListFunction, list: Value[], measure: (item: Value) => Value): Value {
  switch (fn) {
    case 'where':
      return list.filter(measure);
    case 'any':
      return list.some(measure);
    case 'all':
      return list.every(measure);
    case 'each':
      return list.map(measure);
    case 'sum':
      return whole(list.reduce<number>((sum, item) => sum + (measure(item) as number), 0));
    default: {
      const sign = fn === 'most' ? -1 : 1;
      const ranked = list.map((item) => ({ item, rank: sign * (measure(item) as number) }));
      const sorted = ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
      return fn === 'sorted' ? sorted : (sorted[0] ?? null);
    }
  }
}

function rowOf(scope: Scope, id: string, key: Value): TableRow {
  const table = scope.book.table(id);
  const row = table.byKey.get(key as string);
  if (!row) throw new PlayError(`A row of "${table.title}" is needed here, but there is none.`);
  return row;
}

function headIndex(scope: Scope, id: string, key: Value): number {
  const { across = [], title } = scope.book.table(id);
  const head = typeof key === 'number' ? rowFor(across, key) : across.find((candidate) => candidate.key === key);
  if (!head) throw new PlayError(`"${title}" has no column for ${key}.`);
  return across.indexOf(head);
}

function createEntity(scope: Scope, kind: string, fields: Values): string {
  const id = scope.create({ $kind: kind });
  for (const name in fields) writeField(scope, kind, id, name, fields[name] ?? null);
  keepFieldsInBounds(scope, kind, id);
  return id;
}

export function bounded(value: number, bounds: { min?: Expr; max?: Expr }, scope: Scope, slots?: Value[]): number {
  const capped = bounds.max ? Math.min(value, evaluate(bounds.max, scope, slots) as number) : value;
  return bounds.min ? Math.max(capped, evaluate(bounds.min, scope, slots) as number) : capped;
}

/** One field's bounds may name another, so a change to any of them can move the rest. */
export function keepFieldsInBounds(scope: Scope, kind: string, id: string): void {
  for (const field of scope.book.kinds.get(kind)?.values() ?? []) {
    if (!field.min && !field.max) continue;
    const value = readField(scope, kind, id, field.name) as number;
    const kept = bounded(value, field, scope, [id]);
    if (kept !== value) writeField(scope, kind, id, field.name, kept);
  }
}
