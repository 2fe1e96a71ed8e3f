import { speakerFor } from '../../../engine/book-words.ts';
import { notationOf } from '../../../engine/dice.ts';
import type { Expr } from '../../../schema/expression.ts';
import type { Graph, StateValue } from '../../../schema/graph.ts';
import type { Type } from '../../../schema/value.ts';

const SIGNS: Record<string, string> = { '+': '+', '-': '−', '*': '×', '/': '÷' };

/** Reads what the book's values start as, for the paper sheet. */
export class Starts {
  private readonly state: Map<string, StateValue>;

  constructor(private readonly graph: Graph) {
    this.state = new Map(graph.state.map((value) => [value.name, value]));
  }

  valueOf(expression: Expr | undefined): StateValue | undefined {
    if (expression?.op === 'words') return this.valueOf(expression.of);
    return expression?.op === 'state' ? this.state.get(expression.name) : undefined;
  }

  /** Plain arithmetic on dice and values, in words. Anything more is for the book's text to explain. */
  sum(expression: Expr | undefined, nested = false): string | undefined {
    switch (expression?.op) {
      case 'value':
        return typeof expression.value === 'number' ? String(expression.value) : undefined;
      case 'dice':
        return expression.dice.keep ? undefined : notationOf(expression.dice, speakerFor(this.graph)('dieLetter'));
      case 'state':
        return this.state.get(expression.name)?.label;
      case 'binary': {
        const tight = expression.operator !== '+';
        const [left, right] = [this.sum(expression.left, tight), this.sum(expression.right, tight)];
        const sign = SIGNS[expression.operator];
        if (!left || !right || !sign) return undefined;
        return nested ? `(${left} ${sign} ${right})` : `${left} ${sign} ${right}`;
      }
      default:
        return undefined;
    }
  }

  /** A start that is a word: text, a set's member or a table's row. */
  wordFor(expression: Expr, type: Type): string | undefined {
    if (expression.op !== 'value' || typeof expression.value !== 'string') return undefined;
    const { value } = expression;
    const { sets, tables } = this.graph;
    if (type.kind === 'set')
      return sets.find(({ id }) => id === type.of)?.members.find(({ id }) => id === value)?.label;
    if (type.kind === 'row')
      return tables.find(({ id }) => id === type.of)?.rows.find(({ key }) => key === value)?.label;
    return type.kind === 'text' || type.kind === 'hex' ? value : undefined;
  }

  /** The items that a list starts with. */
  itemsOf(expression: Expr): Expr[] {
    const start = this.valueOf(expression)?.start;
    if (start) return this.itemsOf(start);
    if (expression.op === 'list') return expression.items.flatMap((item) => this.itemsOf(item));
    if (expression.op !== 'value') return expression.op === 'new' ? [expression] : [];
    return [expression.value].flat().map((value) => ({ op: 'value', value }));
  }

  /** What a column says of one of those items, where that can be told before the game. */
  cell(item: Expr, column: Expr): string {
    const [read, type] = column.op === 'words' ? [column.of, column.as] : [column, { kind: 'text' } as const];
    const start = read.op === 'slot' ? item : this.partOf(item, read);
    return (start && (this.wordFor(start, type) ?? this.sum(start))) ?? '';
  }

  private partOf(item: Expr, read: Expr): Expr | undefined {
    if (read.op === 'field' && item.op === 'new') return item.fields[read.name];
    if (read.op !== 'column' || item.op !== 'value') return undefined;
    const row = this.graph.tables.find(({ id }) => id === read.table)?.rows.find(({ key }) => key === item.value);
    return { op: 'value', value: row?.columns[read.name] ?? null };
  }
}
