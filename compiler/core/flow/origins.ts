import { tableUnit } from '../../../engine/rulebook.ts';
import type { GraphNode } from '../../../engine/walk.ts';
import { finder, walk } from '../../../engine/walk.ts';
import type { Assignable } from '../../../schema/code.ts';
import type { Expr } from '../../../schema/expression.ts';
import type { Graph, Unit } from '../../../schema/graph.ts';
import type { Value } from '../../../schema/value.ts';

export const unitsIn = (graph: Graph): [string, Unit][] => [
  ...graph.sections.map((section): [string, Unit] => [section.id, section]),
  ...graph.tables.map((table): [string, Unit] => [tableUnit(table.id), table]),
];

export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

interface Source {
  unit: string;
  expr: Expr;
}

/** Names somewhere that a value is kept. */
export function holderOf(place: Assignable, unit: string): string {
  if (place.op === 'field') return `field ${place.kind}.${place.name}`;
  return place.op === 'local' ? `local ${unit} ${place.name}` : `state ${place.name}`;
}

const entitiesIn = finder((node) => node.op === 'new' && node);

/** Traces a section or a table that is worked out in play back to the ids that the book writes out. */
export class Origins {
  private readonly sources = new Map<string, Source[]>();
  /** Holders that take whatever another holds. */
  private readonly copies = new Map<string, string[]>();
  private readonly tables: Map<string, Graph['tables'][number]>;

  constructor(graph: Graph) {
    this.tables = new Map(graph.tables.map((table) => [table.id, table]));
    const literal = (holder: string, value: Value): void => this.feed(holder, '', { op: 'value', value });
    for (const { name, start } of graph.state) this.feed(`state ${name}`, '', start);
    for (const { id, body } of graph.formulas) this.feed(`formula ${id}`, '', body);
    for (const { id, fields } of graph.kinds)
      for (const { name, start } of fields) literal(`field ${id}.${name}`, start);
    for (const { id, takes = [] } of graph.sections) {
      for (const { name, default: fallback = null } of takes) {
        literal(`local ${id} ${name}`, fallback);
        addTo(this.copies, `local ${id} ${name}`, `argument ${name}`);
      }
    }
    walk([graph.state, graph.formulas], (node) => this.note(node, ''));
    for (const [unit, { code }] of unitsIn(graph))
      for (const node of [...code, ...entitiesIn(code)]) this.note(node, unit);
  }

  private feed(holder: string, unit: string, expr: Expr | undefined): void {
    if (expr) addTo(this.sources, holder, { unit, expr });
  }

  private note(node: GraphNode, unit: string): void {
    const local = (name: string): string => `local ${unit} ${name}`;
    const pass = (args: Record<string, Expr>, holder: (name: string) => string): void => {
      for (const name in args) this.feed(holder(name), unit, args[name]);
    };
    if (node.op === 'set') this.feed(holderOf(node.place, unit), unit, node.value);
    else if (node.op === 'new') pass(node.fields, (name) => `field ${node.kind}.${name}`);
    else if (node.op === 'ask-list') this.feed(local(node.into), unit, node.list);
    else if (node.op === 'next') addTo(this.copies, local(node.into), local(node.list));
    else if (node.op === 'return' || node.op === 'abandon') this.feed('result', unit, node.value);
    else if (node.op === 'announce') pass(node.args, (name) => `hook ${name}`);
    else if (node.op === 'choose') pass(node.menu?.args ?? {}, (name) => `hook ${name}`);
    else if (node.op === 'go' || node.op === 'call') {
      const { section, args } = node.target;
      pass(args, (name) => (typeof section === 'string' ? `local ${section} ${name}` : `argument ${name}`));
      if (node.op === 'call' && node.into) addTo(this.copies, local(node.into), 'result');
    }
  }

  /** Every word that the expression might yield. It may give too many, never too few. */
  of(start: Expr, from: string): Set<string> {
    const words = new Set<string>();
    const holders = new Set<string>();
    const add = (value: Value | undefined): void => {
      if (typeof value === 'string') words.add(value);
      else if (Array.isArray(value)) value.forEach(add);
    };
    const follow = (expr: Expr, unit: string): void => {
      const all = (parts: Expr[]): void => {
        for (const part of parts) follow(part, unit);
      };
      if (expr.op === 'value') add(expr.value);
      else if (expr.op === 'local') holders.add(holderOf(expr, unit)).add(`hook ${expr.name}`);
      else if (expr.op === 'state' || expr.op === 'field') holders.add(holderOf(expr, unit));
      else if (expr.op === 'if') all([expr.yes, expr.no]);
      else if (expr.op === 'over') all(expr.fn === 'each' ? [expr.list, expr.body] : [expr.list]);
      else if (expr.op === 'list') all(expr.items);
      else if (expr.op === 'builtin') all(expr.args);
      else if (expr.op === 'formula') {
        holders.add(`formula ${expr.id}`);
        all(expr.args);
      } else if (expr.op === 'column' || expr.op === 'cell') {
        for (const row of this.tables.get(expr.table)?.rows ?? []) {
          add(expr.op === 'column' ? row.columns[expr.name] : row.cells?.map((cell) => cell[expr.part] ?? null));
        }
      }
    };
    follow(start, from);
    for (const holder of holders) {
      for (const { expr, unit } of this.sources.get(holder) ?? []) follow(expr, unit);
      for (const other of this.copies.get(holder) ?? []) holders.add(other);
    }
    return words;
  }
}
