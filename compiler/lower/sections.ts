import type { Part, Section } from '../../schema/graph.ts';
import type { Inline } from '../../schema/prose.ts';
import { Env } from '../check/env.ts';
import { locate } from '../diagnostics/source.ts';
import type { Phrase } from '../parse/syntax.ts';
import type { PartSymbol } from '../resolve/sections.ts';
import type { SectionSymbol } from '../resolve/symbols.ts';
import { type Context, fault } from './context.ts';
import { inlines } from './inlines.ts';
import type { LoweredBook } from './lowered.ts';
import { rehearse } from './prose.ts';
import { isMuting, lowerBlock } from './statements.ts';
import { envOf } from './targets.ts';
import { UnitBuilder } from './unit.ts';

export type Workshop = Pick<LoweredBook, 'symbols' | 'wording' | 'images' | 'units'>;

export const contextFor = (id: string, { symbols, wording, images }: Workshop): Context => ({
  unit: new UnitBuilder(id),
  env: new Env(symbols),
  wording,
  images,
});

export function lowerSection(section: SectionSymbol, book: Workshop): Section {
  const { id, number, title, parent, part, span, takes } = section;
  const { diagnostics } = book.symbols;
  const before = diagnostics.errorCount;
  const cx: Context = { ...contextFor(id, book), env: envOf(section, book.symbols), section };
  if (section.says) inlines(section.says, cx);
  const body = lowerBlock(section.body, cx);
  cx.unit.emit({ op: 'rest' }, span);
  if (!book.units.has(id))
    book.units.set(id, {
      spans: cx.unit.spans,
      faulty: section.faulty || cx.unit.faulty || diagnostics.errorCount > before,
    });
  return {
    id,
    ...(number === undefined ? {} : { number }),
    title,
    ...(isMuting(section.body.find(({ kind }) => kind === 'rule')) ? { quiet: true } : {}),
    ...(takes.length > 0 ? { takes } : {}),
    ...(parent === undefined ? {} : { parent }),
    ...(part === undefined ? {} : { part }),
    line: locate(span).line,
    body,
    ...cx.unit.finish(span.source.file),
  };
}

/** Play never runs a part's introduction, so its links are only for reading. */
export function lowerPart({ title, body, before }: PartSymbol, book: Workshop): Part {
  const cx = contextFor('', book);
  const { print, draft } = rehearse(body, cx);
  const acting = draft.code.findIndex(
    ({ op }, at) =>
      !['say', 'link', 'jump'].includes(op) && !(draft.code[at - 2]?.op === 'link' && (op === 'go' || op === 'end')),
  );
  const span = draft.spans[acting];
  if (span)
    fault(
      cx,
      'bad-directive',
      span,
      'This stands outside any section, where play never comes.',
      'Put a heading such as "## 1" above it.',
    );
  return { title, body: print, before };
}

export const printedLine = (phrases: Phrase[], book: Workshop): Inline[] =>
  inlines(phrases, contextFor('', book)).print;
