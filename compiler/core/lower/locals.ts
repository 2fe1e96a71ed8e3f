import { walk } from '../../../engine/walk.ts';
import type { Op } from '../../../schema/code.ts';
import type { Unit } from '../../../schema/graph.ts';
import type { Type } from '../../../schema/value.ts';
import { typeOf } from '../semantics/types/annotations.ts';

const givesLocal = (op: Op): boolean =>
  'into' in op || op.op === 'effect' || (op.op === 'set' && op.place.op === 'local');

/** The types of a unit's locals, by which a saved game's are carried into a later edition. */
export function localTypesIn(code: Op[]): Unit['locals'] {
  if (!code.some(givesLocal)) return undefined;
  const locals = new Map<string, Map<string, Type>>();
  const note = (name: string, type: Type | undefined): void => {
    if (type) locals.set(name, (locals.get(name) ?? new Map()).set(JSON.stringify(type), type));
  };
  walk(code, (node) => {
    if (node.op === 'local') note(node.name, typeOf.get(node));
    // No expression names the list that a loop has yet to go through.
    else if (node.op === 'set' && node.place.op === 'local' && node.place.name.startsWith('$'))
      note(node.place.name, typeOf.get(node.value));
  });
  return locals.size > 0
    ? Object.fromEntries([...locals].map(([name, types]) => [name, [...types.values()]]))
    : undefined;
}
