import { eachObject, walk } from '../../../engine/walk.ts';
import type { Expr } from '../../../schema/expression.ts';
import type { Graph } from '../../../schema/graph.ts';
import type { Inline } from '../../../schema/prose.ts';
import type { Type } from '../../../schema/value.ts';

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
const SAFE_BUILTINS = new Set(['min', 'max', 'count', 'first', 'is_number', 'contains', 'join', 'plural', 'capital']);

/** A number that is written out, and is not 0. */
const isFigure = (expr: Expr): boolean => expr.op === 'value' && !!expr.value;

/** Tells whether some expression in a piece of the graph might end the game with an error. */
export function failureTest({ formulas }: Graph): (piece: unknown) => boolean {
  const bodies = new Map(formulas.map(({ id, body }) => [id, body]));
  // An entity is shown by its name, which may be a derived value.
  const formulaOf = (node: Expr): string | undefined =>
    node.op === 'formula' ? node.id : node.op === 'words' ? nameFormula(node.as) : undefined;
  const canFail = (piece: unknown, seen = new Set<string>()): boolean => {
    let can = false;
    walk(piece, (node) => {
      if (node.op === 'formula' || node.op === 'words') {
        const id = formulaOf(node);
        can ||= !!id && !seen.has(id) && canFail(bodies.get(id), seen.add(id));
      } else if (node.op === 'builtin') can ||= !SAFE_BUILTINS.has(node.fn);
      else if (node.op !== 'binary') can ||= !!node.op && !SAFE_OPS.has(node.op);
      else if (node.operator === '/') can ||= !isFigure(node.right);
      else if (node.operator === '*') can ||= !isFigure(node.left) && !isFigure(node.right);
    });
    return can;
  };
  return canFail;
}

/** The id that the formula for the name of such a value would have. */
export const nameFormula = (type: Type): string | undefined =>
  type.kind === 'list' ? nameFormula(type.of) : type.kind === 'entity' ? `${type.of}.name` : undefined;

/** It shares no node with the book, and has no node in two places. */
export const copyOf = (graph: Graph): Graph =>
  JSON.parse(JSON.stringify({ ...graph, sections: graph.sections.map((section) => ({ ...section, body: [] })) }));

export const codeOf = ({ sections, tables }: Graph): unknown => [
  sections.map(({ code }) => code),
  tables.map(({ code, roll }) => [code, roll]),
];

const isShown = ({ type }: Record<string, unknown>): boolean => type === 'hole' || type === 'if' || type === 'vary';

/** Puts another node in the place of one in a copy of the graph. */
export function overwrite(node: object, other: Expr | Inline): void {
  for (const key of Object.keys(node)) Reflect.deleteProperty(node, key);
  Object.assign(node, other);
}

/**
 * A copy of the book, with the same offsets, that shows only what can fail. Showing an expression changes nothing, but
 * it ends the game if it fails, as `friend.name` does when there is no friend.
 */
export function withoutSafeText(graph: Graph): { graph: Graph; canFail: boolean } {
  const copy = copyOf(graph);
  const canFail = failureTest(graph);
  let anyFails = false;
  const isSafe = (piece: unknown): boolean => {
    const fails = canFail(piece);
    anyFails ||= fails;
    return !fails;
  };
  eachObject(codeOf(copy), (object) => {
    if (object.preview && isSafe(object.preview)) delete object.preview;
    if (isShown(object) && isSafe(object)) overwrite(object, { type: 'break' });
  });
  return { graph: copy, canFail: anyFails };
}

/** A copy of the book that shows "…" for the book's values. One label has to serve for every game that meets a choice. */
export function withoutShownValues(graph: Graph): Graph {
  const copy = copyOf(graph);
  const formulas = new Map(graph.formulas.map(({ id, body }) => [id, body]));
  eachObject(codeOf(copy), (object) => {
    delete object.preview;
    if (!isShown(object)) return;
    let varies = false;
    const pieces = new Set<unknown>([object]);
    for (const piece of pieces) {
      walk(piece, (node) => {
        if (node.op === 'formula') pieces.add(formulas.get(node.id));
        varies ||= node.op === 'state' || node.op === 'visited';
      });
    }
    if (varies) overwrite(object, { type: 'hole', value: { op: 'value', value: '…' } });
  });
  return copy;
}
