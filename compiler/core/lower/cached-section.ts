import type { Expr } from '../../../schema/expression.ts';
import type { Section } from '../../../schema/graph.ts';
import type { Type } from '../../../schema/value.ts';
import { inFile, type Span } from '../diagnostics/source.ts';
import type { Mention, SectionSymbol, SectionUse } from '../semantics/names/symbols.ts';
import { walk } from '../semantics/types/walk.ts';
import type { OffPaper } from './lowered.ts';
import type { BookContext, LoweredText } from './sections.ts';

/** A start and an end, counted from the section's heading, so that the section can move. */
type Offsets = [number, number];

/** A lowered section, with all that lowering it told the flow checks. */
export interface CachedSection extends Pick<Section, 'hash' | 'code' | 'body' | 'unprinted'> {
  quiet: boolean;
  spans: Offsets[];
  offPaper?: OffPaper[];
  /** The type of each op and expression, in the order walked. Empty if none has one. */
  types: (Type | 0)[];
  /** For each roll that has outcomes, its offset and where they are written. */
  outcomes: [number, Offsets[]][];
  mentions: [typed: string, use: SectionUse, ...Offsets][];
}

/** Gives nothing for a section that has locals, since what is known of those is not kept. */
export function entryOf(
  section: SectionSymbol,
  text: LoweredText,
  mentions: Mention[],
  { symbols }: BookContext,
): CachedSection | undefined {
  const { hash, code, body, quiet } = text;
  const types: CachedSection['types'] = [];
  let hasLocals = false;
  walk(code, (node) => {
    hasLocals ||= node.op === 'local';
    types.push(symbols.typeOf.get(node as Expr) ?? 0);
  });
  if (hasLocals) return undefined;
  const { start: origin, end: headingEnd, source } = inFile(section.span);
  const offsetsOf = (span: Span): Offsets => {
    const { start, end } = inFile(span);
    return [start - origin, end - origin];
  };
  // Wording a call reads the called section's sentence, whose mentions are that section's own.
  const isOwn = ({ span }: Mention): boolean => {
    const at = inFile(span);
    return at.source === source && at.start >= origin && at.start <= headingEnd + section.text.text.length;
  };
  return {
    hash,
    code,
    body,
    quiet,
    unprinted: text.unprinted,
    spans: text.spans.map(offsetsOf),
    ...(text.offPaper?.length ? { offPaper: text.offPaper } : {}),
    types: types.some(Boolean) ? types : [],
    outcomes: code.flatMap((op, at): CachedSection['outcomes'] => {
      const spans = symbols.outcomeSpans.get(op);
      return spans ? [[at, spans.map(offsetsOf)]] : [];
    }),
    mentions: mentions.filter(isOwn).map(({ typed, use, span }) => [typed, use, ...offsetsOf(span)]),
  };
}

/** Does to the book what lowering the section would have done. */
export function restore(entry: CachedSection, section: SectionSymbol, { symbols }: BookContext): LoweredText {
  const { hash, code, body, quiet, types } = entry;
  const { start: origin, source } = inFile(section.span);
  const spanOf = ([start, end]: Offsets): Span => ({ source, start: origin + start, end: origin + end });
  let index = 0;
  if (types.length > 0) {
    walk(code, (node) => {
      const type = types[index++];
      if (type) symbols.typeOf.set(node as Expr, type);
    });
  }
  for (const [at, places] of entry.outcomes) {
    const op = code[at];
    if (op) symbols.outcomeSpans.set(op, places.map(spanOf));
  }
  for (const [id, use, start, end] of entry.mentions) symbols.section({ id, span: spanOf([start, end]) }, use);
  return {
    hash,
    code,
    body,
    quiet,
    unprinted: entry.unprinted,
    offPaper: entry.offPaper ?? [],
    spans: entry.spans.map(spanOf),
    faulty: false,
  };
}
