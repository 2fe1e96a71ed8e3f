import { PlayError } from './interruptions.ts';

/** Derived values that use each other can multiply their work within one op, where the limit on ops cannot see it. */
export const EFFORT_LIMITS = { steps: 1_000_000, depth: 100 } as const;

let depth = 0;
let steps = 0;

/** Counts a derived value, or a walk through a list, towards the outermost one. Always follow it with `leave`. */
export function enter(cost: number): void {
  steps = depth++ === 0 ? cost : steps + cost;
  if (steps <= EFFORT_LIMITS.steps && depth <= EFFORT_LIMITS.depth) return;
  throw new PlayError(
    depth > EFFORT_LIMITS.depth
      ? `Derived values use each other more than ${EFFORT_LIMITS.depth} deep.`
      : 'An expression takes more than a million steps to work out.',
  );
}

export function leave(): void {
  depth--;
}
