import type { BinaryOperator } from '../schema/expression.ts';
import { PlayError } from './interruptions.ts';
import { same } from './scope.ts';

export function whole(number: number): number {
  if (!Number.isSafeInteger(number)) throw new PlayError('faultTooLarge');
  // Adding zero turns -0 into 0, which JSON would otherwise do behind our back.
  return number + 0;
}

export function quotient(a: number, b: number): number {
  if (b === 0) throw new PlayError('faultZero');
  return whole(Math.floor(a / b));
}

/** The first two also compare values that are not numbers. */
export const OPERATIONS: Record<Exclude<BinaryOperator, 'and' | 'or'>, (a: number, b: number) => number | boolean> = {
  '==': same,
  '!=': (a, b) => !same(a, b),
  '+': (a, b) => whole(a + b),
  '-': (a, b) => whole(a - b),
  '*': (a, b) => whole(a * b),
  '/': quotient,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};
