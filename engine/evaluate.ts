import type { Expr, ListFunction } from '../schema/expression.ts';
import type { TableRow } from '../schema/graph.ts';
import type { RollEntry, Values } from '../schema/save.ts';
import type { Value } from '../schema/value.ts';
import { BUILTINS } from './builtins.ts';
import { rowFor } from './dice.ts';
import { modifiersOf } from './effects.ts';
import { walking } from './effort.ts';
import { PlayError } from './interruptions.ts';
import { OPERATIONS, whole } from './operations.ts';
import { readField, type Scope, writeField } from './scope.ts';
import { matches } from './typed-words.ts';
import { uses } from './uses.ts';
import { wordsFor } from './words.ts';

type Evaluator = (scope: Scope, slots: Value[]) => Value;

const NO_SLOTS: Value[] = [];

// An expression is turned into closures when it is first needed, which plays about twice as fast as walking its tree.
const evaluators = new WeakMap<Expr, Evaluator>();

function evaluatorOf(expr: Expr): Evaluator {
  let evaluator = evaluators.get(expr);
  if (!evaluator) {
    evaluator = build(expr);
    evaluators.set(expr, evaluator);
  }
  return evaluator;
}

export const evaluate = (expr: Expr, scope: Scope, slots: Value[] = NO_SLOTS): Value =>
  expr.op === 'value' ? expr.value : evaluatorOf(expr)(scope, slots);

function buildEach(exprs: Expr[]): (scope: Scope, slots: Value[]) => Value[] {
  const parts = exprs.map(build);
  return (scope, slots) => {
    const values: Value[] = [];
    for (const part of parts) values.push(part(scope, slots));
    return values;
  };
}

function buildBinary(expr: Expr & { op: 'binary' }): Evaluator {
  const { operator, left, right } = expr;
  const [a, b] = [build(left), build(right)];
  if (operator === 'and') return (scope, slots) => a(scope, slots) && b(scope, slots);
  if (operator === 'or') return (scope, slots) => a(scope, slots) || b(scope, slots);
  if (uses('op:ask-text') && expr.loose)
    return (scope, slots) => matches(scope, a(scope, slots), b(scope, slots)) === (operator === '==');
  const operation = OPERATIONS[operator];
  const explained = (scope: Scope, slots: Value[]): RollEntry | undefined =>
    scope.explain?.(
      (entry) => {
        const [total, value] = [a(scope, slots) as number, b(scope, slots) as number];
        const result = operation(total, value);
        entry.total = typeof result === 'number' ? result : total;
        if (typeof result === 'boolean') entry.against = { operator, value, reason: '', passed: result };
      },
      expr.sum,
      slots,
    );
  return (scope, slots) => {
    // Read each time, because the compiler evaluates some expressions before it words them.
    const entry = expr.sum && explained(scope, slots);
    if (entry) return entry.against?.passed ?? entry.total;
    return operation(a(scope, slots) as number, b(scope, slots) as number);
  };
}

function buildOver(expr: Expr & { op: 'over' }): Evaluator {
  const [{ fn, slot }, list, body] = [expr, build(expr.list), build(expr.body)];
  return (scope, slots) => {
    const inner = slots.slice();
    const items = list(scope, slots) as Value[];
    const measure = (item: Value): Value => {
      inner[slot] = item;
      return body(scope, inner);
    };
    return walking(items.length, () => overList(fn, items, measure));
  };
}

function build(expr: Expr): Evaluator {
  switch (expr.op) {
    case 'value': {
      const { value } = expr;
      return () => value;
    }
    case 'local': {
      const { name } = expr;
      return (scope) => scope.locals[name] ?? null;
    }
    case 'state': {
      const { name } = expr;
      return (scope) => scope.position.values[name] ?? null;
    }
    case 'slot': {
      const { index } = expr;
      return (_, slots) => slots[index] ?? null;
    }
    case 'field': {
      const [{ kind, name }, of] = [expr, build(expr.of)];
      return (scope, slots) => uses('op:field') && readField(scope, kind, of(scope, slots), name);
    }
    case 'formula': {
      const args = expr.args.length > 0 ? buildEach(expr.args) : () => NO_SLOTS;
      let body: Evaluator | undefined;
      return (scope, slots) => {
        body ??= evaluatorOf(scope.book.formulas.get(expr.id) as Expr);
        return body(scope, args(scope, slots));
      };
    }
    case 'binary':
      return buildBinary(expr);
    case 'not': {
      const of = build(expr.of);
      return (scope, slots) => !of(scope, slots);
    }
    case 'negate': {
      const of = build(expr.of);
      return (scope, slots) => 0 - (of(scope, slots) as number);
    }
    case 'if': {
      const [test, yes, no] = [build(expr.test), build(expr.yes), build(expr.no)];
      return (scope, slots) => (test(scope, slots) ? yes : no)(scope, slots);
    }
    case 'dice':
      return (scope) => scope.roll(expr.dice);
    case 'over':
      return uses('op:over') && buildOver(expr);
    case 'builtin': {
      const [builtin, args] = [BUILTINS[expr.fn], buildEach(expr.args)];
      if (uses('op:ask-text') && expr.loose) {
        return (scope, slots) => {
          const [list, sought = null] = args(scope, slots);
          return Array.isArray(list) && list.some((item) => matches(scope, item, sought));
        };
      }
      return (scope, slots) => builtin(scope, ...(args(scope, slots) as never[]));
    }
    case 'list':
      return buildEach(expr.items);
    default:
      return (scope, slots) => evaluateRarer(expr, scope, slots);
  }
}

type Rarer = Expr & { op: 'lookup' | 'column' | 'cell' | 'new' | 'visited' | 'modifiers' | 'words' };

function evaluateRarer(expr: Rarer, scope: Scope, slots: Value[]): Value {
  switch (expr.op) {
    case 'lookup':
      return uses('op:lookup') && lookUp(scope, expr, evaluate(expr.key, scope, slots));
    case 'column':
      return (
        uses('op:column') && (rowOf(scope, expr.table, evaluate(expr.row, scope, slots)).columns[expr.name] ?? null)
      );
    case 'cell':
      return uses('op:cell') && cellOf(expr, scope, slots);
    case 'new':
      return uses('op:new') && createEntity(scope, expr.kind, evaluateNamed(expr.fields, scope, slots));
    case 'visited':
      return scope.position.visited[expr.section] === true;
    case 'modifiers':
      return (
        uses('op:modifiers') &&
        modifiersOf(scope, expr.roll, evaluateNamed(expr.args, scope, slots)).reduce((sum, m) => sum + m.amount, 0)
      );
    case 'words':
      return uses('op:words') && wordsFor(evaluate(expr.of, scope, slots), expr.as, scope);
  }
}

export function evaluateNamed(exprs: Record<string, Expr> | undefined, scope: Scope, slots?: Value[]): Values {
  const values: Values = {};
  for (const name in exprs) values[name] = evaluate(exprs[name] as Expr, scope, slots);
  return values;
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

function lookUp(scope: Scope, expr: Expr & { op: 'lookup' }, key: Value): Value {
  const table = scope.book.table(expr.table);
  if (uses('op:ask-text') && expr.loose && scope.book.graph.hasTypedWords && !table.byKey.has(String(key)))
    return table.rows.find((row) => matches(scope, row.key, key) || matches(scope, row.label, key))?.key ?? null;
  return (typeof key === 'number' ? rowFor(table.rows, key) : table.byKey.get(key as string))?.key ?? null;
}

function cellOf(expr: Expr & { op: 'cell' }, scope: Scope, slots: Value[]): Value {
  const row = rowOf(scope, expr.table, evaluate(expr.row, scope, slots));
  return row.cells?.[headIndex(scope, expr.table, evaluate(expr.across, scope, slots))]?.[expr.part] ?? null;
}

function rowOf(scope: Scope, id: string, key: Value): TableRow {
  const table = scope.book.table(id);
  const row = table.byKey.get(key as string);
  if (!row) throw new PlayError('faultNoRow', { table: table.title });
  return row;
}

function headIndex(scope: Scope, id: string, key: Value): number {
  const { across = [], title } = scope.book.table(id);
  const head = typeof key === 'number' ? rowFor(across, key) : across.find((candidate) => candidate.key === key);
  if (!head) throw new PlayError('faultTableColumn', { table: title, value: `${key}` });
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
