import type { Type } from '../../../../schema/value.ts';
import type { Span } from '../../diagnostics/source.ts';
import type { Slot } from '../types/env.ts';
import type { HookKind, Local } from './symbol-types.ts';
import type { Symbols } from './symbols.ts';

/** An editor puts this name in a copy of the text, to learn from the checker what could stand there. */
export const CURSOR = 'turntocursor';

export type Expected =
  | { what: 'value'; wanted: Type | undefined; locals: Local[]; slots: Slot[] }
  /** A `word` of the type, or a `member` of something that has it. */
  | { what: 'word' | 'member'; type: Type }
  | { what: 'argument'; takes: { name: string; type: Type }[] }
  | { what: HookKind | 'section' | 'table' | 'type' | 'kind' | 'library' };

export function noteCursor(symbols: Symbols, name: string, span: Span, expected: () => Expected): void {
  if (name === CURSOR) symbols.atCursor.push({ ...expected(), span });
}
