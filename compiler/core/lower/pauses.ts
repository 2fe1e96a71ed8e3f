import type { Statement } from '../parse/syntax.ts';
import { pauseKindOf } from '../semantics/names/pauses.ts';
import type { Context } from './context.ts';

/** Makes play wait before the statement, if a player may want to act first. */
export function pauseBefore(statement: Statement, cx: Context): void {
  const { symbols } = cx.env;
  const { pauses } = symbols;
  // Inside a link or an option, the player has only just chosen.
  if (pauses.size === 0 || !cx.section || cx.inLink || cx.errand || cx.inEffect || cx.loop) return;
  const kind = pauseKindOf(statement, symbols);
  if (kind && pauses.has(kind)) cx.unit.emit({ op: 'pause' }, statement.span);
}
