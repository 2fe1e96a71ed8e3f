import type { Expr } from '../../../schema/expression.ts';
import type { Values } from '../../../schema/save.ts';
import type { Type, Value } from '../../../schema/value.ts';
import type { Checked, Env } from '../semantics/types/env.ts';
import { constantOf, VARIES, type Wording } from '../wording/wording.ts';

// A directive's words are worked out when the book is compiled, as far as its arguments allow.

/** Stands in an entity for a field that play decides, so that its other fields can still be read. */
const UNDECIDED = '\uFDD2';

function withUndecided(expr: Expr, wording: Wording): Expr {
  const json = JSON.stringify(expr, (_, node: Expr | null) => {
    if (node?.op !== 'new') return node;
    const fields = Object.entries(node.fields).map(([name, field]) => [
      name,
      { op: 'value', value: constantOf(field, wording) ?? (field.op === 'value' ? null : UNDECIDED) },
    ]);
    // With no kind it has no bounds, which would read every field.
    return { ...node, kind: '', fields: Object.fromEntries(fields) };
  });
  return JSON.parse(json);
}

/** Like `constantOf`, but the expression may make entities, and look at them. */
export function decided(expr: Expr, wording: Wording): Value | undefined {
  const entities: Record<string, Values> = {};
  const create = (record: Values): string => {
    const id = `#${Object.keys(entities).length + 1}`;
    entities[id] = new Proxy(record, {
      get(fields, name: string) {
        if (fields[name] === UNDECIDED) throw VARIES;
        return fields[name];
      },
    });
    return id;
  };
  return constantOf(withUndecided(expr, wording), wording, { entities, create });
}

const holdsEntities = (type: Type): boolean =>
  type.kind === 'entity' || (type.kind === 'list' && holdsEntities(type.of));

export function fold({ expr, type }: Checked, env: Env, wording: Wording): Checked {
  const own = expr.op === 'field' && expr.of.op === 'new' ? expr.of.fields[expr.name] : undefined;
  const value = holdsEntities(type) || type.kind === 'unknown' ? undefined : decided(own ?? expr, wording);
  return value === undefined ? { expr: own ?? expr, type } : env.literal(value, type);
}
