import type { Op, SetOp } from '../schema/code.ts';
import type { Place } from '../schema/save.ts';
import { type Rulebook, tableUnit } from './rulebook.ts';

/** `nested` is whether a call was made on the way here, so that a return stays among the ops that are being followed. */
type Step = Place & { nested: boolean };

function alarmsOf(book: Rulebook, { place }: SetOp): string[] {
  if (place.op === 'local') return [];
  const values = [place.op === 'state' ? book.state.get(place.name) : undefined, ...book.elastic];
  return values.flatMap((value) => [value?.atMin ?? [], value?.atMax ?? []].flat());
}

/** Gives nothing for an op that might stop play, or that leads somewhere not known until it runs. */
function stepsAfter(book: Rulebook, op: Op, { unit, at, nested }: Step): Step[] | undefined {
  const here = (to: number): Step => ({ unit, at: to, nested });
  switch (op.op) {
    case 'say':
    case 'note':
    case 'link':
    case 'checkpoint':
      return [here(at + 1)];
    case 'set':
      return [here(at + 1), ...alarmsOf(book, op).map((alarm) => ({ unit: alarm, at: 0, nested: false }))];
    case 'jump':
      return [here(op.to)];
    case 'unless':
    case 'next':
      return [here(at + 1), here(op.to)];
    case 'roll':
      return op.cases?.map(({ to }) => here(to)) ?? [here(at + 1)];
    case 'roll-table': {
      if (typeof op.table !== 'string') return undefined;
      const table = tableUnit(op.table);
      const bodies = book.table(op.table).rows.flatMap(({ body }) => body ?? []);
      return [here(at + 1), ...bodies.map((body) => ({ unit: table, at: body, nested }))];
    }
    case 'go':
    case 'call': {
      const { section } = op.target;
      if (typeof section !== 'string') return undefined;
      return op.op === 'go'
        ? [{ unit: section, at: 0, nested: nested && !op.leave }]
        : [here(at + 1), { unit: section, at: 0, nested: true }];
    }
    case 'return':
      return nested ? [] : undefined;
    case 'done':
      // A row's end leads back to the op after its roll, which is followed already.
      return unit.startsWith(tableUnit('')) ? [] : undefined;
    default:
      return undefined;
  }
}

/**
 * Whether it is certain that play from this op of a section never comes to a question or an ending, however its tests
 * and dice come out.
 */
export function isEndless(book: Rulebook, { unit, at }: Place): boolean {
  const steps: Step[] = [{ unit, at, nested: false }];
  const seen = new Set<string>();
  for (const step of steps) {
    const key = `${step.nested} ${step.at} ${step.unit}`;
    if (seen.has(key)) continue;
    seen.add(key);
    const op = book.find(step.unit)?.code[step.at];
    const next = op && stepsAfter(book, op, step);
    if (!next) return false;
    for (const one of next) steps.push(one);
  }
  return true;
}
