import type { Op } from '../../schema/code.ts';
import { walk } from '../walk.ts';

/** The offsets that can follow an op in the same frame. An effect's body runs in a frame of its own. */
export function successors(op: Op, at: number): number[] {
  switch (op.op) {
    case 'jump':
      return [op.to];
    case 'unless':
    case 'next':
      return [at + 1, op.to];
    case 'roll':
      return op.cases?.map(({ to }) => to) ?? [at + 1];
    case 'link':
      return [at + 1, op.body];
    case 'choose':
      return [...op.options.map(({ body }) => body), ...(op.menu ? [op.menu.after] : [])];
    default:
      return ['rest', 'done', 'go', 'return', 'abandon', 'end', 'todo', 'retry'].includes(op.op) ? [] : [at + 1];
  }
}

export function localsIn(piece: unknown): string[] {
  const names: string[] = [];
  walk(piece, (node) => {
    if (node.op === 'local') names.push(node.name);
  });
  return names;
}

function readBy(op: Op): string[] {
  if (op.op === 'effect') return [...op.captures, ...localsIn([op.hex, op.expires, op.after])];
  if (op.op === 'next') return [op.list];
  return localsIn(op.op === 'set' && op.how === '=' && op.place.op === 'local' ? [op.value, op.report] : op);
}

export function writtenBy(op: Op): string | undefined {
  if (op.op === 'set') return op.how === '=' && op.place.op === 'local' ? op.place.name : undefined;
  return 'into' in op ? op.into : undefined;
}

/** The locals that play from these offsets may read before it has given them a value. */
export function liveLocals(code: Op[], from: number[]): string[] {
  const reads = code.map(readBy);
  return [...new Set(reads.flat())].filter((name) => {
    const reached = new Set(from);
    for (const at of reached) {
      const op = code[at];
      if (reads[at]?.includes(name)) return true;
      if (op && writtenBy(op) !== name) for (const next of successors(op, at)) reached.add(next);
    }
    return false;
  });
}
