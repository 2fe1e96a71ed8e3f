import { Document } from 'yaml';
import { type Draft, quoted } from '../draft.ts';
import { escapeText } from '../escape.ts';
import { safeMarkdown } from '../markdown-text.ts';
import type { Grid, GridRow } from './grids.ts';
import { type Dice, diceFor, diceNamedIn, gapsIn, rangeIn, rangeInDate } from './ranges.ts';

export interface ImportedTable {
  id: string;
  title: string;
  /** It can be rolled on as it stands. */
  rolls: boolean;
  columns: { name: string; label: string | undefined }[];
}

const TAKEN_NAMES = /^(key|roll|text|do|go|say|cells|and|or|not|true|false|none|if|else|where|in|new|let|it|d\d.*)$/;
const ROLL_HEADING = /^(roll|die|dice|total|range|no\.?|#)$/i;

/** A cell of a typed column holds plain text, so its Markdown goes, but not a link's address. */
const withoutMarkdown = (cell: string): string =>
  cell
    .replace(/\[([^[\]]{1,500})\]\(([^()]{1,500})\)/g, '$1 ($2)')
    .replace(/(\*{1,3}|`|(?<!\w)_{1,2})(?=\S)(.{1,1000}?)(?<=[^\s\\])\1/g, '$2')
    .replace(/\\([^\w\s])/g, '$1');

/** Gives each label a name that expressions can use, and that no other has. */
function namer(fallback: string): (label: string) => string {
  const counts = new Map<string, number>();
  return (label) => {
    const words =
      label
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.slice(0, 6)
        .join('_') ?? '';
    let name = /^\p{L}/u.test(words) && !TAKEN_NAMES.test(words) ? words : [fallback, words].filter(Boolean).join('_');
    for (const stem = name; counts.has(name); name = `${stem}_${counts.get(stem)}`)
      counts.set(stem, (counts.get(stem) ?? 1) + 1);
    counts.set(name, 1);
    return name;
  };
}

class GridConverter {
  private header: string[];
  private rows: GridRow[];
  private readonly remarks: string[];

  constructor(
    private readonly grid: Grid,
    private readonly draft: Draft,
  ) {
    this.header = (grid.header ?? []).map(this.plain);
    this.rows = grid.rows;
    this.remarks = [...grid.remarks];
  }

  private readonly plain = (cell = ''): string => (this.grid.isMarkdown ? withoutMarkdown(cell) : cell);

  /** Puts the rolls in the first column, and the halves of a table printed side by side one under the other. */
  private arrange(): void {
    const namesRoll = (label: string): boolean =>
      ROLL_HEADING.test(label) || (label.length < 16 && !!diceNamedIn(label));
    const at = this.header.findIndex(namesRoll);
    if (
      at > 0 &&
      !this.rows.every(({ cells }) => rangeIn(this.plain(cells[0]))) &&
      this.rows.every(({ cells }) => rangeIn(this.plain(cells[at])))
    ) {
      const moved = (cells: string[]): string[] => [cells[at] ?? '', ...cells.toSpliced(at, 1)];
      [this.header, this.rows] = [moved(this.header), this.rows.map((row) => ({ ...row, cells: moved(row.cells) }))];
    }
    const step = this.header.indexOf(this.header[0] ?? '', 1);
    const { header, rows } = this;
    if (at !== 0 || step < 2 || header.length % step || header.some((label, index) => label !== header[index % step]))
      return;
    if (rows.some(({ cells }) => cells.slice(header.length).some(Boolean))) return;
    this.header = header.slice(0, step);
    this.rows = Array.from({ length: header.length / step }, (_, half) =>
      rows.map((row) => ({ ...row, cells: row.cells.slice(half * step, (half + 1) * step) })),
    )
      .flat()
      .filter(({ cells }) => cells.some(Boolean));
  }

  /** Each row's range, if the first column is one of rolls. Rows that have none become remarks. */
  private readRanges(): string[] | undefined {
    if (this.rows.every(({ cells }) => cells.length === 1)) {
      if (this.rows.length > 2 && diceNamedIn(this.rows[0]?.cells[0] ?? ''))
        this.remarks.push(this.rows.shift()?.cells[0] ?? '');
      this.header = ['', ...this.header];
      this.rows = this.rows.map((row, index) => ({ ...row, cells: [String(index + 1), ...row.cells] }));
    }
    const read = this.rows.map(({ cells }) => {
      const cell = this.plain(cells[0]);
      const dated = this.grid.isMarkdown ? undefined : rangeInDate(cell);
      return { cell, dated, range: dated ?? rangeIn(cell) };
    });
    if (read.filter(({ range }) => range).length * 2 <= read.length) return undefined;
    this.rows = this.rows.filter(({ line, cells }, index) => {
      const { cell, dated, range } = read[index] as (typeof read)[number];
      if (dated)
        this.draft.note(
          line,
          'changed',
          `${quoted(cell)} looks like a range that a spreadsheet turned into a date. It is read as ${dated}.`,
        );
      if (range) return true;
      this.remarks.push(cells.filter(Boolean).map(this.plain).join(', '));
      this.draft.note(line, 'unconverted', `${quoted(cell)} is not a range, so this row is kept in the table's note.`);
      return false;
    });
    return read.flatMap(({ range }) => range ?? []);
  }

  private diceOf(ranges: string[], title: string): { dice: Dice | undefined; whole: boolean } {
    const { draft, grid } = this;
    const named = [this.header[0] ?? '', title, ...this.remarks].map(diceNamedIn).find(Boolean);
    const fromZero = /^0+($|-)/.test(ranges[0] ?? '') && ranges.length > 1;
    const dice =
      fromZero && (!named || /^d100?$/.test(named.notation))
        ? diceFor(ranges.map((range) => range.replace(/\b0+(?=\d)/g, '')))
        : (named ?? diceFor(ranges));
    if (!dice)
      draft.note(grid.line, 'unconverted', `No dice fit the rows of ${quoted(title)}. Add "dice:" to its file.`);
    else if (dice.notation !== named?.notation)
      draft.note(grid.line, 'changed', `${quoted(title)} is rolled on ${dice.notation}, to judge by its rows.`);
    const gaps = dice && gapsIn(ranges, dice);
    if (gaps) draft.note(grid.line, 'missing', `${quoted(title)} has no row for ${gaps}.`);
    return { dice, whole: !!dice && !gaps };
  }

  convert(fallbackTitle: string): ImportedTable {
    const { draft, grid } = this;
    this.arrange();
    const ranges = this.readRanges();
    const { header, rows } = this;
    const title = this.plain(grid.title) || fallbackTitle;
    const { dice, whole } = ranges ? this.diceOf(ranges, title) : { dice: undefined, whole: false };

    const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), header.length);
    const used = Array.from({ length: width }, (_, index) => index).filter(
      (index) => index > 0 && (header[index] || rows.some(({ cells }) => cells[index])),
    );
    const isNumber = (index: number): boolean =>
      rows.every(({ cells }) => /^([-+]?(0|[1-9]\d{0,11}))?$/.test(this.plain(cells[index])));
    // What a roll tells the player is its only column, or a last one of sentences.
    const last = used.at(-1) ?? 0;
    const isProse = rows.filter(({ cells }) => (cells[last]?.split(' ').length ?? 0) > 3).length * 2 > rows.length;
    const textColumn = ranges && last && (used.length === 1 || isProse) ? used.pop() : undefined;

    const [columnName, keyName] = [namer('column'), namer('row')];
    const named = !ranges && rows.some(({ cells }) => !/^\p{Lu}?\p{Ll}*$/u.test(this.plain(cells[0])));
    if (named) columnName('name');
    const columns = used.map((index) => ({
      index,
      name: columnName(header[index] ?? ''),
      label: header[index],
      type: isNumber(index) ? 'number' : 'text',
    }));
    const table = {
      title,
      note: this.remarks.map((remark) => escapeText(remark)).join(' ') || undefined,
      heading:
        header[0] && diceNamedIn(header[0])?.notation !== header[0].toLowerCase().replace(/^1d/, 'd')
          ? header[0]
          : undefined,
      dice: dice?.notation,
      columns:
        columns.length > 0 || named
          ? Object.fromEntries([
              ...(named ? [['name', { type: 'text', hidden: true }]] : []),
              ...columns.map(({ name, label, type }) => [
                name,
                label && label.toLowerCase() !== name ? { type, label } : type,
              ]),
            ])
          : undefined,
      rows: rows.map(({ line, cells }, at) => {
        const [range, first, text] = [ranges?.[at], this.plain(cells[0]), cells[textColumn ?? -1]];
        return {
          ...(range
            ? { roll: /^[1-9]\d*$/.test(range) ? Number(range) : range }
            : { key: keyName(first), ...(named ? { name: first } : {}) }),
          ...Object.fromEntries(
            columns.flatMap(({ index, name, type }) =>
              cells[index]
                ? [[name, type === 'number' ? Number(this.plain(cells[index])) : this.plain(cells[index])]]
                : [],
            ),
          ),
          text: text ? (grid.isMarkdown ? safeMarkdown(text, line, draft) : escapeText(text)) : undefined,
        };
      }),
    };
    const document = new Document(table, { aliasDuplicateObjects: false });
    const label = textColumn && header[textColumn];
    if (label) document.comment = ` Each row's text is from the column headed ${JSON.stringify(label)}.`;
    const id = draft.newId(title.replace(/\([^()]*\)/g, '').replaceAll('_', ' '), 'table');
    draft.tables.set(id, document.toString({ lineWidth: 0 }));
    return { id, title, rolls: whole, columns };
  }
}

export const convertGrid = (grid: Grid, fallbackTitle: string, draft: Draft): ImportedTable =>
  new GridConverter(grid, draft).convert(fallbackTitle);
