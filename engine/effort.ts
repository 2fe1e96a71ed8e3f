import { PlayError } from './interruptions.ts';

/** Walks through lists multiply when one is inside another, all within one op, where the limit on ops cannot see it. */
export const MAX_LIST_STEPS = 1_000_000;

let depth = 0;
let steps = 0;

/** Runs a walk through a list, counting its items towards the outermost walk. */
export function walking<Result>(items: number, walk: () => Result): Result {
  steps = depth === 0 ? items : steps + items;
  if (steps > MAX_LIST_STEPS) throw new PlayError('faultTooManyItems');
  depth++;
  try {
    return walk();
  } finally {
    depth--;
  }
}
