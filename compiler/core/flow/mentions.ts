import { tableUnit } from '../../../engine/rulebook.ts';
import { inFile, type Source, type Span } from '../diagnostics/source.ts';
import type { LoweredBook } from '../lower/lowered.ts';
import { isToSection, type SectionReference, type SectionUse } from '../semantics/names/references.ts';

export interface PlacedMention {
  /** The section or table that it stands in. Empty in book.yaml, and in the text that introduces a part. */
  from: string;
  to: string;
  use: SectionUse;
  /** The id as typed, in its whole file. */
  span: Span;
  typed: string;
  /** No id is typed, only the name of the section's file. */
  byFile: boolean;
}

/** Visits each reference to a section, with the unit that it stands in. One place may come more than once. */
export function eachMention(
  { graph, outline, symbols, units }: LoweredBook,
  visit: (reference: SectionReference, from: string) => void,
): void {
  // A table that is made from a key of book.yaml has no file of its own.
  const filed = graph.tables.filter(({ id }) => !symbols.claimed.has(id));
  const tables = new Map(filed.map(({ id, file }) => [file, tableUnit(id)]));
  const declaring = new Map(outline.sections.filter(({ parsed }) => parsed).map(({ id, text }) => [text, id]));
  const unitOf = (source: Source): string =>
    declaring.get(source) ?? (source.origin ? unitOf(source.origin.source) : (tables.get(source.file) ?? ''));
  for (const reference of symbols.references.all)
    if (isToSection(reference)) visit(reference, unitOf(reference.span.source));
  for (const [unit, { references = [] }] of units)
    for (const reference of references) if (isToSection(reference)) visit(reference, unit);
}

/** Each place where the book names one of its sections, once, in the order in which the compiler met them. */
export function mentionsIn(book: LoweredBook): PlacedMention[] {
  const found = new Map<string, PlacedMention>();
  eachMention(book, ({ name, use, typed, span: written, byFile = false }, from) => {
    const span = inFile(written);
    // The opening's way to the start is written in no file.
    if (name !== undefined && span.source.file)
      found.set(`${span.start} ${span.source.file}`, { from, to: name, use, span, typed, byFile });
  });
  return [...found.values()];
}
