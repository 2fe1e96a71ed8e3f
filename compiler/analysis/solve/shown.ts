import { eachNode } from '../../../engine/each-node.ts';
import type { Expr } from '../../../schema/expression.ts';
import type { Graph } from '../../../schema/graph.ts';

const SAFE_OPS = new Set([
  'value',
  'state',
  'local',
  'slot',
  'not',
  'negate',
  'if',
  'visited',
  'list',
  'dice',
  'words',
]);
const SAFE_BUILTINS = new Set(['min', 'max', 'count', 'contains', 'join', 'plural', 'capital']);

/** Showing an expression changes nothing, but it ends the game if it fails, as `friend.name` does when there is no friend. */
export class Shown {
  private readonly formulas: Map<string, Expr>;
  /** An entity is shown by its name, which may be a derived value. These are the ones that can fail. */
  readonly names: Expr[];

  constructor({ formulas }: Graph) {
    this.formulas = new Map(formulas.map(({ id, body }) => [id, body]));
    this.names = formulas.flatMap(({ id, body }) => (id.endsWith('.name') && this.canFail(body) ? [body] : []));
  }

  /** The expressions that can fail, of those in any text or preview in this piece of the graph. */
  riskyIn(piece: unknown): unknown[] {
    const risky: unknown[] = [];
    eachNode(piece, ({ type, value, preview }) => {
      const shown = type === 'hole' ? value : preview;
      if (shown && this.canFail(shown)) risky.push(shown);
    });
    return risky;
  }

  private canFail(piece: unknown, seen = new Set<unknown>()): boolean {
    let can = false;
    eachNode(piece, ({ op, fn, id, operator, left, right }) => {
      if (op === 'formula') can ||= !seen.has(id) && this.canFail(this.formulas.get(String(id)), seen.add(id));
      else if (op === 'builtin') can ||= !SAFE_BUILTINS.has(String(fn));
      else if (operator === '/') can ||= !isFigure(right);
      else if (operator === '*') can ||= !isFigure(left) && !isFigure(right);
      else if (typeof op === 'string' && op !== 'binary') can ||= !SAFE_OPS.has(op);
    });
    return can;
  }
}

/** A number that is written out, and is not 0. */
const isFigure = (expr: unknown): boolean => typeof expr === 'object' && !!expr && 'value' in expr && !!expr.value;
