import { evaluate } from '../../../engine/evaluate.ts';
import { NeedSection, PlayError } from '../../../engine/interruptions.ts';
import { Rulebook } from '../../../engine/rulebook.ts';
import { readingScope, type Scope } from '../../../engine/scope.ts';
import { walk } from '../../../engine/walk.ts';
import type { Expr } from '../../../schema/expression.ts';
import type { GraphCore } from '../../../schema/graph.ts';
import type { Position, Values } from '../../../schema/save.ts';
import type { Value } from '../../../schema/value.ts';
import type { Language } from '../language/language.ts';
import type { Symbols } from '../semantics/names/symbols.ts';

/** What an expression is worded in the light of. */
export interface Wording {
  symbols: Symbols;
  language: Language;
  /** The book's tables and derived values, for working out what does not depend on play. */
  figures: Rulebook;
  /** In a section's `::says`: the caller's expression for each argument. */
  given?: { args: Record<string, Expr>; wording: Wording };
}

export const wordingFor = (symbols: Symbols, core: GraphCore): Wording => ({
  symbols,
  language: symbols.language,
  figures: new Rulebook(core),
});

/** Thrown on reading what depends on play. Nobody sees its words. */
export const VARIES = new PlayError('faultOnlyLooks');

const unreadable = <Shape extends object>(read: (name: string) => Value | undefined): Shape =>
  new Proxy({} as Shape, {
    get(_, name: string): Value {
      const value = read(name);
      if (value === undefined) throw VARIES;
      return value;
    },
  });

function readsItem(expr: Expr): boolean {
  const bound = new Set<number>();
  let free = false;
  walk(expr, (node) => {
    if (node.op === 'over') bound.add(node.slot);
    free ||= node.op === 'slot' && !bound.has(node.index);
  });
  return free;
}

/** Somewhere for an expression to make entities. */
type Scratch = Pick<Position, 'entities'> & Pick<Scope, 'create'>;

/** The expression's value, if that is the same in every game, so that a figure can be printed as a figure. */
export function constantOf(expr: Expr, { symbols, figures, given }: Wording, scratch?: Scratch): Value | undefined {
  if (expr.op === 'value') return expr.value;
  if (expr.op === 'state' || expr.op === 'dice' || readsItem(expr)) return undefined;
  const locals = unreadable<Values>((name) => given?.args[name] && constantOf(given.args[name], given.wording));
  const position = unreadable<Position>(() => undefined);
  try {
    return evaluate(expr, {
      ...readingScope(figures, scratch ? Object.create(position, { entities: { value: scratch.entities } }) : position),
      ...(scratch && { create: scratch.create }),
      locals,
    });
  } catch (stop) {
    if (stop instanceof PlayError || stop instanceof NeedSection) return undefined;
    // The engine trusts the types, which an error that has been reported may have broken.
    if (stop instanceof TypeError && symbols.diagnostics.hasErrors) return undefined;
    throw stop;
  }
}
