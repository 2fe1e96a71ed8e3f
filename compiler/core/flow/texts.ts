import { tableUnit } from '../../../engine/rulebook.ts';
import { type Span, spanOf } from '../diagnostics/source.ts';
import type { LoweredBook } from '../lower/lowered.ts';
import { rowsIn } from '../semantics/names/tables.ts';

export interface UnitText {
  /** Empty for the text that introduces a part. */
  unit: string;
  text: Span;
}

/** The Markdown under each heading, with its comments blanked. */
export const textsOf = ({ outline }: LoweredBook): UnitText[] => [
  ...outline.parts.map(({ text }) => ({ unit: '', text: spanOf(text) })),
  ...outline.sections.map(({ id, text }) => ({ unit: id, text: spanOf(text) })),
];

/** All the Markdown in the book, with the text of tables' rows. */
export function proseOf(book: LoweredBook): UnitText[] {
  const inTables = [...book.symbols.tables.values()].flatMap((symbol) =>
    [symbol.file?.get('note'), ...rowsIn(symbol).map((row) => row.get('text'))].flatMap((yaml) =>
      yaml ? [{ unit: tableUnit(symbol.id), text: spanOf(yaml.source) }] : [],
    ),
  );
  return [...textsOf(book), ...inTables];
}
