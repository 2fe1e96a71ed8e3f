import type { Op } from '../../../schema/code.ts';
import type { Span } from '../diagnostics/source.ts';

/** Where each outcome of a roll, or option of a question, is written. */
export const outcomeSpans = new WeakMap<Op, Span[]>();
