import { tableUnit } from '../../../engine/rulebook.ts';
import { type Span, spanOf } from '../diagnostics/source.ts';
import type { LoweredBook } from '../lower/lowered.ts';
import { rowsIn } from '../semantics/names/tables.ts';
import { addTo } from './origins.ts';

export interface UnitText {
  /** Empty for the text that introduces a part. */
  unit: string;
  text: Span;
}

/** The Markdown under each heading, with its comments blanked, by file and in order. */
export function textsOf({ outline }: LoweredBook): UnitText[] {
  const byFile = new Map<string, { unit: string; span: Span }[]>();
  for (const { span } of outline.parts) addTo(byFile, span.source.file, { unit: '', span });
  for (const { id, span } of outline.sections) addTo(byFile, span.source.file, { unit: id, span });
  return [...byFile.values()].flatMap((headings) =>
    headings
      .sort((a, b) => a.span.start - b.span.start || a.span.end - b.span.end)
      .map(({ unit, span }, index) => ({ unit, text: spanOf(span.source, span.end, headings[index + 1]?.span.start) })),
  );
}

/** All the Markdown in the book, with the text of tables' rows. */
export function proseOf(book: LoweredBook): UnitText[] {
  const inTables = [...book.symbols.tables.values()].flatMap((symbol) =>
    [symbol.file?.get('note'), ...rowsIn(symbol).map((row) => row.get('text'))].flatMap((yaml) =>
      yaml ? [{ unit: tableUnit(symbol.id), text: spanOf(yaml.source) }] : [],
    ),
  );
  return [...textsOf(book), ...inTables];
}
