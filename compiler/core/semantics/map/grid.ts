import { columnOf, hexId, rowOf } from '../../../../engine/hexes.ts';
import { inSeries } from '../../../../engine/words.ts';
import type { HexMap } from '../../../../schema/hex-map.ts';
import type { Diagnostics } from '../../diagnostics/diagnostics.ts';
import { counted } from '../../diagnostics/pretty.ts';
import { type Source, spanOf } from '../../diagnostics/source.ts';
import type { Word } from './words.ts';

export const NO_HEX = '.';

/** An id has two digits for each. */
const MOST_COLUMNS_OR_ROWS = 99;

function marksByRow(source: Source): Word[][] {
  const rows = Array.from(source.text.matchAll(/.+/g), (line) =>
    Array.from(line[0].matchAll(/\S/gu), ({ 0: text, index }) => ({
      text,
      span: spanOf(source, line.index + index, line.index + index + text.length),
    })),
  );
  return rows.filter((marks) => marks.length > 0);
}

/** The length that most rows have, so that the odd one out is blamed even if it comes first. */
function usualLength(rows: Word[][]): number {
  const tally = new Map<number, number>();
  for (const { length } of rows) tally.set(length, (tally.get(length) ?? 0) + 1);
  return [...tally].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

/** The hexes that the rows describe, and the judge of whether a word names one of them. */
export class Grid {
  readonly hexes: HexMap['hexes'] = {};
  readonly columns: number;
  readonly rows: number;

  /** `terrains` maps marks to terrains. If it is not `whole`, a mark that it lacks proves nothing. */
  constructor(
    source: Source,
    terrains: Map<string, string>,
    whole: boolean,
    private readonly diagnostics: Diagnostics,
  ) {
    const rows = marksByRow(source);
    const columns = usualLength(rows);
    this.columns = Math.min(columns, MOST_COLUMNS_OR_ROWS);
    this.rows = Math.min(rows.length, MOST_COLUMNS_OR_ROWS);
    if (columns > this.columns || rows.length > this.rows) {
      const message = `This map has ${counted(columns, 'column')} and ${counted(rows.length, 'row')}.`;
      const hint = `A map may have ${MOST_COLUMNS_OR_ROWS} of each. To keep its lines apart, write "rows: |".`;
      diagnostics.report('bad-grid', spanOf(source), message, hint);
    }
    const strangers = new Set<string>();
    rows.slice(0, this.rows).forEach((marks, index) => {
      if (marks.length !== columns) this.reportLength(marks, index + 1, columns);
      for (let column = 1; column <= this.columns; column++) {
        const mark = marks[column - 1];
        if (mark?.text === NO_HEX) continue;
        if (mark && whole && !terrains.has(mark.text) && !strangers.has(mark.text)) {
          strangers.add(mark.text);
          const hint = `The marks are ${inSeries([...terrains.keys(), `"${NO_HEX}" for no hex`])}.`;
          diagnostics.report('bad-grid', mark.span, `No terrain has the mark "${mark.text}".`, hint);
        }
        // A faulty cell is still a hex, so that what stands on it is not blamed as well.
        this.hexes[hexId(column, index + 1)] = { terrain: terrains.get(mark?.text ?? '') ?? null };
      }
    });
    if (Object.keys(this.hexes).length === 0) {
      diagnostics.report('bad-grid', spanOf(source), 'This map has no hexes.', "Write a terrain's mark for each hex.");
    }
  }

  private reportLength(marks: Word[], row: number, columns: number): void {
    this.diagnostics.report(
      'bad-grid',
      { ...(marks[0] as Word).span, end: (marks.at(-1) as Word).span.end },
      `Row ${row} has ${counted(marks.length, 'mark')}, but the map has ${counted(columns, 'column')}.`,
      `Give every row a mark for each column, with "${NO_HEX}" where there is no hex.`,
    );
  }

  /** Reports a word that is not an id within the rows and columns. */
  private isCell({ text, span }: Word): boolean {
    if (!/^\d{4}$/.test(text)) {
      const hint = /^\d{3}$/.test(text)
        ? `Did you mean 0${text}?`
        : 'A hex is two digits of column, then two of row: 0102 is column 1, row 2.';
      this.diagnostics.report('unknown-hex', span, `"${text}" is not a hex.`, hint);
      return false;
    }
    const [column, row] = [columnOf(text), rowOf(text)];
    if (column >= 1 && column <= this.columns && row >= 1 && row <= this.rows) return true;
    const hint = `The map runs from 0101 to ${hexId(this.columns, this.rows)}. The column comes first, then the row.`;
    this.diagnostics.report('unknown-hex', span, `Hex ${text} is off the map.`, hint);
    return false;
  }

  /** Reports a word that names no hex. */
  has(word: Word): boolean {
    if (!this.isCell(word)) return false;
    if (this.hexes[word.text]) return true;
    const hint = `Column ${columnOf(word.text)} of row ${rowOf(word.text)} is "${NO_HEX}". Give it a terrain, or choose another hex.`;
    this.diagnostics.report('unknown-hex', word.span, `Hex ${word.text} is off the map.`, hint);
    return false;
  }

  /** One hex, or every hex in the block between two corners: `0101-0302`. */
  block(word: Word): string[] {
    const corners = word.text.split(/[-–]/);
    if (corners.length !== 2 || corners.includes('')) return this.has(word) ? [word.text] : [];
    if (!corners.every((text) => this.isCell({ ...word, text }))) return [];
    const within = (part: (hex: string) => number, hex: string): boolean =>
      part(hex) >= Math.min(...corners.map(part)) && part(hex) <= Math.max(...corners.map(part));
    return Object.keys(this.hexes).filter((hex) => within(columnOf, hex) && within(rowOf, hex));
  }
}
