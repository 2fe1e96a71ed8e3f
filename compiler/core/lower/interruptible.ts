import type { Statement } from '../parse/syntax.ts';
import type { Context } from './context.ts';

const KINDS = new Set<Statement['kind']>(['go', 'call', 'roll', 'roll-table', 'choose']);

/** A reader has time to act before an instruction that stands by itself, but not in mid-sentence or in a rule block. */
export function markInterruptible(from: number, { unit }: Context, { kind, span }: Statement): void {
  if (!KINDS.has(kind) || !span.source.text.startsWith('::', span.start)) return;
  const op = unit.code.slice(from).find((emitted) => emitted.op === kind);
  if (op) op.interruptible = true;
}
