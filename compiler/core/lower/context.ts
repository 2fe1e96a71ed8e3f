import type { Block, Inline } from '../../../schema/prose.ts';
import type { Code } from '../diagnostics/codes.ts';
import type { Span } from '../diagnostics/source.ts';
import type { Language } from '../language/language.ts';
import type { Said } from '../language/message.ts';
import type { Statement } from '../parse/syntax.ts';
import type { SectionSymbol } from '../semantics/names/symbol-types.ts';
import type { Env } from '../semantics/types/env.ts';
import { instruction } from '../wording/sentences.ts';
import type { Wording } from '../wording/wording.ts';
import { inlines } from './inlines.ts';
import type { Expansion } from './templates.ts';
import type { UnitBuilder } from './unit.ts';

export interface Loop {
  top: number;
  exits: { to: number }[];
}

/** Where a statement stands. Lowering it adds its ops to `unit`, and gives what it prints. */
export interface Context {
  unit: UnitBuilder;
  env: Env;
  wording: Wording;
  language: Language;
  section?: SectionSymbol | undefined;
  loop?: Loop | undefined;
  inEffect?: boolean;
  /** In a thing done at any time, every way on forgets the pending calls. */
  inAction?: boolean;
  /** It runs when a link is taken. */
  inLink?: boolean;
  /** A rule block prints nothing, and reports only what it says. */
  inRule?: boolean;
  /** A rule block is being worded for print, as though it were directives. */
  wordsRule?: boolean;
  /** The label of the option or effect that it belongs to. */
  errand?: Inline[];
  /** The local of the `for each` that it stands in. */
  subject?: string;
  /** It is in a `:::says` block. */
  expansion?: Expansion;
  /** Hears what each statement prints. */
  watch?: ((statement: Statement, print: Block[], cx: Context) => void) | undefined;
}

export const nested = (cx: Context): Context => ({ ...cx, env: cx.env.inner() });

export function fault(cx: Context, code: Code, at: Span, message: string, hint: string): [] {
  cx.env.fail(code, at, message, hint);
  return [];
}

/** The author's own wording, if there is any, and otherwise ours. */
export function phraseFor({ worded }: Pick<Statement, 'worded'>, cx: Context, ours: () => Said): Inline[] {
  if (cx.inRule) return [];
  return worded ? inlines(worded, cx).print : cx.language.prose(ours());
}

export const printed = (statement: Pick<Statement, 'worded'>, cx: Context, ours: () => Said): Block[] =>
  instruction(phraseFor(statement, cx, ours), cx.language);
