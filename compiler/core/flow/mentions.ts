import { tableUnit } from '../../../engine/rulebook.ts';
import { inFile, type Span } from '../diagnostics/source.ts';
import type { LoweredBook } from '../lower/lowered.ts';
import type { SectionUse } from '../semantics/names/references.ts';
import { isToSection } from '../semantics/names/references.ts';
import { addTo } from './origins.ts';
import { textsOf, type UnitText } from './texts.ts';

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

function unitAt(texts: UnitText[], offset: number): string {
  let [low, high] = [-1, texts.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((texts[middle] as UnitText).text.start <= offset) low = middle;
    else high = middle - 1;
  }
  return texts[low]?.unit ?? '';
}

/** Each place where the book names one of its sections, once, in the order in which the compiler met them. */
export function mentionsIn(book: LoweredBook): PlacedMention[] {
  const texts = new Map<string, UnitText[]>();
  for (const text of textsOf(book)) addTo(texts, text.text.source.file, text);
  const tables = new Map(book.graph.tables.map(({ id, file }) => [file, tableUnit(id)]));
  const found = new Map<string, PlacedMention>();
  for (const { name, use, typed, span: written, byFile = false } of book.symbols.references.all.filter(isToSection)) {
    if (name === undefined) continue;
    const span = inFile(written);
    const { file } = span.source;
    const from = tables.get(file) ?? unitAt(texts.get(file) ?? [], span.start);
    found.set(`${span.start} ${file}`, { from, to: name, use, span, typed, byFile });
  }
  return [...found.values()];
}
