import { percentDecoded } from '../../../schema/publication.ts';
import type { Edit } from '../../core/diagnostics/diagnostics.ts';
import { type Span, spanOf, textOf } from '../../core/diagnostics/source.ts';
import { mentionsIn, type PlacedMention } from '../../core/flow/mentions.ts';
import type { LoweredBook } from '../../core/lower/lowered.ts';
import { idsFor, slugOf } from '../../core/parse/split.ts';
import type { Symbols } from '../../core/semantics/names/symbols.ts';
import type { Renames } from './yaml-edits.ts';

/** The name alone, without its quotes, its # or its §. */
function nameIn(span: Span): Span {
  const [, lead = '', name = ''] = /^([\s"'<#]*(?:§\s*)?)(.*?)[\s"'>]*$/s.exec(textOf(span)) ?? [];
  return spanOf(span.source, span.start + lead.length, span.start + lead.length + name.length);
}

/** In an expression, an id that could be a number, a roll or a value needs an @. */
function idText({ use }: PlacedMention, { source, start }: Span, typed: string, symbols: Symbols): string {
  const isUnclear = !/^[\p{L}_][\p{L}\p{N}_]*$/u.test(typed) || /^d\d/i.test(typed) || symbols.values.has(typed);
  const isBare =
    use === 'value' &&
    source.text[start - 1] !== '@' &&
    !/(?:^|[:[,-])\s*["']?$/.test(source.text.slice(Math.max(0, start - 4), start));
  return isUnclear && isBare ? `@${typed}` : typed;
}

/** A link to a whole heading goes on naming the whole heading, in the same style, so that GitHub and Obsidian still follow it. */
function headingText(written: string, typed: string, renamed: Symbols): string {
  const section = renamed.sections.get(typed.toLowerCase());
  if (!section || renamed.findSection(percentDecoded(written)) === section) return written;
  const words = /\s|%20/.test(written) ? section.words : slugOf(section.words);
  if (!/^[\p{L}\p{M}\p{N} .!?’-]+$/u.test(words) || renamed.findSection(words) !== section) return typed;
  return written.includes('%20') ? words.replaceAll(' ', '%20') : words;
}

/** Each place that names a renamed section. `withNewHeadings` is called only if one names it by its whole heading. */
export function targetEdits(book: LoweredBook, renames: Renames, withNewHeadings: () => Symbols): Edit[] {
  const { symbols } = book;
  let renamed: Symbols | undefined;
  return mentionsIn(book).flatMap((mention) => {
    const typed = renames.get(mention.to);
    if (!typed || mention.byFile) return [];
    const span = nameIn(mention.span);
    const written = textOf(span).normalize();
    const name = percentDecoded(written);
    if (idsFor(name).includes(mention.to)) return [{ span, text: idText(mention, span, typed, symbols) }];
    // A scenario that names no start is noted as naming the book's.
    if (slugOf(name) !== slugOf(mention.typed)) return [];
    renamed ??= withNewHeadings();
    const text = headingText(written, typed, renamed);
    return text === written ? [] : [{ span, text }];
  });
}
