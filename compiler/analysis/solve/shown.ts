import { walk } from '../../../engine/walk.ts';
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
const SAFE_BUILTINS = new Set(['min', 'max', 'count', 'is_number', 'contains', 'join', 'plural', 'capital']);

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
    walk(piece, (node) => {
      const offers = node.op === 'choose' ? node.options : [node];
      const shown = node.type === 'hole' ? [node.value] : offers.map((offer) => 'preview' in offer && offer.preview);
      // A test matters too where it decides whether something that can fail is shown.
      if (node.type === 'if' && this.canFail(node)) risky.push(node.test);
      risky.push(...shown.filter((one) => this.canFail(one)));
    });
    return risky;
  }

  private canFail(piece: unknown, seen = new Set<unknown>()): boolean {
    let can = false;
    walk(piece, (node) => {
      if (node.op === 'formula')
        can ||= !seen.has(node.id) && this.canFail(this.formulas.get(node.id), seen.add(node.id));
      else if (node.op === 'builtin') can ||= !SAFE_BUILTINS.has(node.fn);
      else if (node.op !== 'binary') can ||= !!node.op && !SAFE_OPS.has(node.op);
      else if (node.operator === '/') can ||= !isFigure(node.right);
      else if (node.operator === '*') can ||= !isFigure(node.left) && !isFigure(node.right);
    });
    return can;
  }
}

/** A number that is written out, and is not 0. */
const isFigure = (expr: unknown): boolean => typeof expr === 'object' && !!expr && 'value' in expr && !!expr.value;
