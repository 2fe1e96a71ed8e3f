import type { Target } from '../../../schema/code.ts';
import type { Inline } from '../../../schema/prose.ts';
import type { TargetNode } from '../parse/syntax.ts';
import { resolveSection } from '../semantics/names/resolve.ts';
import type { SectionSymbol } from '../semantics/names/symbol-types.ts';
import { type Symbols, spaced } from '../semantics/names/symbols.ts';
import { bindArguments } from '../semantics/types/arguments.ts';
import { Env } from '../semantics/types/env.ts';
import { expect } from '../semantics/types/expression.ts';
import { SECTION } from '../semantics/types/types.ts';
import { nounFor } from '../wording/nouns.ts';
import { refTo, visitWords } from '../wording/places.ts';
import { asPhrase, inSequence } from '../wording/sentences.ts';
import { constantOf } from '../wording/wording.ts';
import type { Context } from './context.ts';
import { inlines } from './inlines.ts';

export interface Destination {
  target: Target;
  /** Missing if the section is worked out in play. */
  section: SectionSymbol | undefined;
}

export function destinationOf(node: TargetNode, use: 'go' | 'call', cx: Context): Destination | undefined {
  const { env } = cx;
  if (node.value) {
    const expr = expect(node.value, env, SECTION);
    if (expr.op === 'value' && expr.value === null) cx.unit.faulty = true;
    return { target: { section: expr, args: {} }, section: undefined };
  }
  const section = node.section && resolveSection(env.symbols, node.section, use);
  if (!section) return undefined;
  const args = bindArguments(node.args, section.takes, { name: section.id, span: node.span }, env);
  return { target: { section: section.id, args }, section };
}

/** The names in reach at the top of a section. */
export function envOf(section: SectionSymbol, symbols: Symbols): Env {
  const env = new Env(symbols);
  for (const { name, type } of section.takes) env.provide({ name, type, span: section.span, changed: true });
  return env;
}

/** The section's own sentence, in the light of these arguments. */
export function saysOf({ target, section }: Destination, cx: Context): Inline[] | undefined {
  if (!section?.says) return undefined;
  const wording = { ...cx.wording, given: { args: target.args, wording: cx.wording } };
  return asPhrase(inlines(section.says, { ...cx, env: envOf(section, cx.env.symbols), wording }).print);
}

/** For a section with no sentence of its own: "with 10 as the amount". Defaults go without saying. */
export function argumentWords({ target, section }: Destination, cx: Context): Inline[] {
  const given = (section?.takes ?? []).flatMap(({ name, default: fallback }): Inline[][] => {
    const value = target.args[name];
    if (!value || (fallback !== undefined && constantOf(value, cx.wording) === fallback)) return [];
    const known = constantOf(value, cx.wording);
    if (typeof known === 'boolean') return [[`“${spaced(name)}” ${known ? '' : 'not '}applying`]];
    return [[`${nounFor(value, cx.wording)} as the ${spaced(name)}`]];
  });
  return given.length > 0 ? ['with ', ...inSequence(given)] : [];
}

export function placeWords(kind: 'go' | 'call', { target }: Destination, cx: Context, label: Inline[] = []): Inline {
  const id = typeof target.section === 'string' ? target.section : constantOf(target.section, cx.wording);
  if (typeof id === 'string') return refTo(kind, id, cx.env.symbols, label);
  return nounFor(target.section as Exclude<Target['section'], string>, cx.wording);
}

export function visitPhrase(kind: 'go' | 'call', destination: Destination, cx: Context): Inline[] {
  const says = saysOf(destination, cx);
  const words = visitWords(kind, placeWords(kind, destination, cx), says, !!destination.section?.number);
  const args = says ? [] : argumentWords(destination, cx);
  return args.length > 0 ? [...words.slice(0, 2), ' ', ...args, ...words.slice(2)] : words;
}
