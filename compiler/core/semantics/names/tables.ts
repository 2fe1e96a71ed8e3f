import { capitalise } from '../../../../engine/words.ts';
import type { Expr } from '../../../../schema/expression.ts';
import type { ColumnSpec, RowSpec, TableFile } from '../../../../schema/generated/table.ts';
import { validateTable } from '../../../../schema/generated/validators.js';
import type { Table, TableRow } from '../../../../schema/graph.ts';
import type { Type, Value } from '../../../../schema/value.ts';
import { type Source, type Span, spanOf } from '../../diagnostics/source.ts';
import { didYouMean } from '../../diagnostics/suggest.ts';
import { unqualified } from '../../libraries/library.ts';
import { figure, LIMITS } from '../../limits.ts';
import { parseExpression } from '../../parse/code.ts';
import { parseTotals } from '../../parse/ranges.ts';
import { type ParsedYaml, parseYaml, type Yaml } from '../../parse/yaml.ts';
import { translatedRange } from '../../wording/ranges.ts';
import { checkOverlaps, countsFromZero, type PlacedTotals, readTotals } from '../types/coverage.ts';
import { Env } from '../types/env.ts';
import { expect } from '../types/expression.ts';
import { columnFormula, notationFormula, noteMember } from '../types/names.ts';
import { describeType, emptyValue, NUMBER, TEXT } from '../types/types.ts';
import { checkWord, isNamedByWords } from '../types/words-of-types.ts';
import { define } from './resolve.ts';
import type { ColumnSymbol, TableSymbol } from './symbol-types.ts';
import { defaultLabel, type Symbols, spaced, tableKey } from './symbols.ts';
import { typeIn } from './values.ts';

export const ROW_KEYS = ['key', 'roll', 'text', 'do', 'go', 'say', 'cells'];

export const rowsIn = (symbol: TableSymbol): Yaml<RowSpec>[] => symbol.file?.get('rows')?.items() ?? [];

export const rowsCountFromZero = (symbol: TableSymbol): boolean =>
  countsFromZero(rowsIn(symbol).flatMap((row) => row.get('roll')?.text ?? []));

/** Reads a table's file as far as its keys and ranges, which other declarations may need. */
export function nameTable(source: Source, symbols: Symbols): void {
  const name = source.file.normalize('NFC').replace(/^.*\/|\.[^.]*$/g, '');
  const parsed = parseYaml<TableFile>(source, validateTable, symbols.diagnostics);
  addTable(name, spanOf(source, 0, 1), parsed, symbols);
}

export function addTable(typed: string, span: Span, parsed: ParsedYaml<TableFile> | undefined, symbols: Symbols): void {
  const { diagnostics, scopes, tables } = symbols;
  const key = scopes.idIn(tables, { name: tableKey(typed), span });
  const id = key === tableKey(typed) ? typed : key;
  const rows = parsed?.root.get('rows');
  const tooLong = !!rows && rows.value.length > LIMITS.tableRows;
  if (tooLong)
    diagnostics.report(
      'over-limit',
      rows.keySpan,
      `This table has more than ${figure(LIMITS.tableRows)} rows.`,
      'Split it into several.',
    );
  const file = rows && !tooLong ? parsed?.root : undefined;
  const title = file?.get('title')?.text ?? capitalise(spaced(scopes.ownerOf(id) ? unqualified(id) : id));
  const table: Table = {
    id,
    title,
    hash: '',
    code: [],
    file: span.source.file,
    lines: [],
    rows: [],
    grid: { head: [], rows: [], align: [] },
    caption: [],
  };
  const symbol: TableSymbol = {
    id,
    span,
    file,
    whole: !!parsed?.whole && !tooLong,
    columns: new Map(),
    parts: [],
    table,
  };
  if (!define(symbols, symbols.tables, tableKey(id), symbol) || !file) return;

  const { result: ranged, failed } = diagnostics.attempt(() => nameRows(symbol, file, symbols));
  symbol.whole &&= !failed;
  checkOverlaps(ranged, diagnostics);
}

/** Gives the table its rows and heads. The result is the rows that answer to a roll. */
function nameRows(symbol: TableSymbol, file: Yaml<TableFile>, symbols: Symbols): PlacedTotals[] {
  const { table } = symbol;
  const { diagnostics } = symbols;
  const highest = { d10: 10, d100: 100, 'd%': 100 }[
    file.get('dice')?.text.trim().toLowerCase().replace(/^1d/, 'd') ?? ''
  ];
  const zeroIs = rowsCountFromZero(symbol) ? undefined : highest;
  const keys = new Map<string, { span: Yaml['span'] }>();
  const ranged: PlacedTotals[] = [];
  table.rows = rowsIn(symbol).map((row): TableRow => {
    const [key, roll] = [row.get('key'), row.get('roll')];
    const totals = roll && readTotals(roll.text, roll.span, zeroIs, diagnostics, 'schema');
    if (totals) ranged.push(totals);
    if (key) define(symbols, keys, key.text, key);
    if (!roll && symbol.whole && (!key || file.get('dice'))) {
      diagnostics.report(
        'schema',
        row.span,
        `This row needs a "roll"${file.get('dice') ? '' : ' or a "key"'}.`,
        'Add the totals that it answers to, as in "roll: 1-3".',
      );
    }
    const { ranges, other } = totals ??
      (key && /^-?\d+$/.test(key.text) ? parseTotals(key.text) : undefined) ?? { ranges: [] };
    const name = (key ?? roll)?.text ?? '';
    return {
      key: name,
      ...(roll ? { roll: roll.text } : {}),
      label: row.get('name')?.text ?? (key ? spaced(name) : translatedRange(name, symbols.language)),
      ranges,
      ...(other ? { other } : {}),
      columns: {},
    };
  });
  const heads = file.get('across')?.get('heads')?.items();
  if (heads) {
    const placed = heads.map((head) => ({
      key: head.text,
      span: head.span,
      ...(parseTotals(head.text) ?? { ranges: [] }),
    }));
    checkOverlaps(placed, diagnostics);
    table.across = placed.map(({ span: _, ...head }) => head);
  }
  return ranged;
}

function columnOf(name: string, yaml: Yaml, symbols: Symbols): ColumnSymbol {
  const spec = yaml.as<ColumnSpec>();
  const typed = spec.get('type') ?? yaml;
  const dice = typed.text === 'dice';
  return {
    name,
    label: spec.get('label')?.text ?? capitalise(defaultLabel(name, symbols)),
    type: dice ? NUMBER : typeIn(typed, symbols),
    dice,
    hidden: !!spec.get('hidden')?.value,
  };
}

const partsIn = (cell: Yaml, { parts }: TableSymbol): Yaml[] =>
  parts.length > 1 && Array.isArray(cell.value) ? cell.as<unknown[]>().items() : [cell];

/** The type of a column that mixes numbers and words says which words, so that a test for another can be reported. */
function noteWords(column: ColumnSymbol, cells: () => (Yaml | undefined)[]): void {
  if (column.type.kind !== 'mixed') return;
  const words = cells().flatMap((cell) =>
    cell && !isBlank(cell) && numberIn(cell.text) === undefined ? cell.text : [],
  );
  column.type = { kind: 'mixed', words: [...new Set(words)] };
}

export function typeColumns(symbol: TableSymbol, symbols: Symbols): void {
  for (const [name, yaml] of symbol.file?.get('columns')?.entries() ?? []) {
    if (ROW_KEYS.includes(name))
      symbols.diagnostics.report(
        'duplicate-name',
        yaml.keySpan,
        `Every row can already have "${name}".`,
        'Give the column another name.',
      );
    else symbol.columns.set(name, columnOf(name, yaml, symbols));
  }
  const across = symbol.file?.get('across');
  const type = across?.get('type');
  const parts = across?.get('parts')?.entries() ?? (type ? [['', type] as const] : []);
  symbol.parts = parts.map(([name, yaml]) => columnOf(name, yaml, symbols));
  if (across && parts.length === 0) symbol.parts = [{ name: '', label: '', type: TEXT, dice: false, hidden: false }];
  const rows = rowsIn(symbol);
  for (const column of symbol.columns.values())
    noteWords(column, () => rows.map((row) => cellIn(symbol, row, column.name)));
  for (const [index, part] of symbol.parts.entries())
    noteWords(part, () =>
      rows.flatMap((row) => row.get('cells')?.items() ?? []).map((cell) => partsIn(cell, symbol)[index]),
    );
  const rolled = parts.find(([, yaml]) => yaml.text === 'dice')?.[1];
  if (rolled)
    symbols.diagnostics.report(
      'schema',
      rolled.span,
      'A two-way table cannot hold dice.',
      'Give each head a column of its own, of type dice.',
    );
}

export const isBlank = (yaml: Yaml | undefined): boolean =>
  !yaml || yaml.value === undefined || yaml.value === null || /^[-–—]?$/.test(yaml.text);

/** A word processor's dash is still a minus sign, and must not turn the number into a word. */
const numberIn = (text: string): number | undefined =>
  /^[-+−–]?\d{1,15}$/.test(text) ? Number(text.replace(/[−–]/, '-')) : undefined;

/** `misfit` reports something of the wrong type, where that is not a table's cell. */
export function cellValue(
  yaml: Yaml | undefined,
  type: Type,
  env: Env,
  misfit?: (at: Span, wanted: Type) => void,
): Value {
  if (!yaml || isBlank(yaml) || type.kind === 'unknown') return emptyValue(type);
  const several = Array.isArray(yaml.value);
  if (type.kind === 'list')
    return (several ? yaml.as<unknown[]>().items() : [yaml]).map((item) => cellValue(item, type.of, env, misfit));
  if (!several) {
    const { text } = yaml;
    if (type.kind === 'text') return text;
    if (type.kind === 'mixed') return numberIn(text) ?? text;
    if (type.kind === 'number' && /^[-+]?\d{1,15}$/.test(text)) return Number(text);
    if (type.kind === 'flag' && /^(yes|no|true|false)$/i.test(text)) return /^(yes|true)$/i.test(text);
    if (isNamedByWords(type))
      return text === 'none' ? null : (checkWord(text, yaml.span, type, env).expr as { value: Value }).value;
  }
  if (misfit) misfit(yaml.span, type);
  else
    env.fail(
      'type-mismatch',
      yaml.span,
      `This cell should be ${describeType(type)}.`,
      type.kind === 'number'
        ? 'Change the cell, or give its column the type "number or word". A cell may also be left out.'
        : 'Change the cell, or the type of its column. A cell may also be left out.',
    );
  return emptyValue(type);
}

export const cellIn = (symbol: TableSymbol, row: Yaml<RowSpec>, name: string): Yaml | undefined =>
  row.get(name) ?? symbol.file?.get('columns')?.at(name).as<ColumnSpec>().get('default');

/** A column of dice becomes a derived value of its rows, which rolls only for the row that is asked. */
function diceFormula(symbol: TableSymbol, column: string, env: Env): void {
  const isRow = (index: number): Expr => ({
    op: 'binary',
    operator: '==',
    left: { op: 'slot', index: 0 },
    right: { op: 'value', value: symbol.table.rows[index]?.key ?? '' },
  });
  const body = rowsIn(symbol).reduceRight((no: Expr, row, index): Expr => {
    const cell = cellIn(symbol, row, column);
    if (!cell || isBlank(cell)) return no;
    const yes = expect(parseExpression(cell.source, env.symbols.diagnostics), env, NUMBER);
    const last =
      no.op === 'value' &&
      index === symbol.table.rows.length - 1 &&
      rowsIn(symbol).every((other) => !isBlank(cellIn(symbol, other, column)));
    return last ? yes : { op: 'if', test: isRow(index), yes, no };
  }, env.literal(0, NUMBER).expr);
  const id = columnFormula(symbol.id, column);
  env.symbols.formulas.set(id, { id, body });
  const letter = env.symbols.language.grammar.setting('dieLetter');
  const typed = rowsIn(symbol).reduceRight((no: Expr, row, index): Expr => {
    const cell = cellIn(symbol, row, column);
    return !cell || isBlank(cell)
      ? no
      : {
          op: 'if',
          test: isRow(index),
          yes: env.literal(cell.text.replace(/(?<!\p{L})d(?=\d)/gu, letter), TEXT).expr,
          no,
        };
  }, env.literal('0', TEXT).expr);
  env.symbols.formulas.set(notationFormula(id), { id: notationFormula(id), body: typed });
}

function twoWayCells(symbol: TableSymbol, row: Yaml<RowSpec>, env: Env): Value[][] {
  const cells = row.get('cells')?.items() ?? [];
  const width = symbol.table.across?.length ?? 0;
  if (cells.length !== width)
    env.fail(
      'schema',
      (row.get('cells') ?? row).span,
      `This row has ${cells.length} cells, and the table has ${width} heads.`,
      'Give one cell for each head under "across". An empty one is "-".',
    );
  return cells.map((cell) => {
    const parts = partsIn(cell, symbol);
    if (parts.length > symbol.parts.length)
      env.fail('schema', cell.span, 'This cell has too many parts.', `It may have ${symbol.parts.length}.`);
    return symbol.parts.map(({ type }, index) => cellValue(parts[index], type, env));
  });
}

export function fillCells(symbol: TableSymbol, symbols: Symbols): void {
  const env = new Env(symbols);
  const isKey = symbols.claimed.has(symbol.id);
  const misfitIn = (name: string) => (at: Span, wanted: Type) =>
    env.fail('type-mismatch', at, `"${name}" should be ${describeType(wanted)}.`, 'Change it, or leave it out.');
  const known = [...ROW_KEYS, ...symbol.columns.keys()];
  rowsIn(symbol).forEach((yaml, index) => {
    const row = symbol.table.rows[index] as TableRow;
    for (const [name, cell] of yaml.entries()) {
      if (symbol.columns.has(name)) noteMember({ kind: 'row', of: symbol.id }, name, cell.keySpan, symbols);
      if (!known.includes(name) && symbol.whole)
        env.fail(
          'schema',
          cell.keySpan,
          `There is no key "${name}" here.`,
          didYouMean(name, known, 'Declare it under "columns". Inside { }, text with a comma needs quotes.'),
        );
    }
    for (const { name, type, dice } of symbol.columns.values())
      if (!dice)
        row.columns[name] = cellValue(cellIn(symbol, yaml, name), type, env, isKey ? misfitIn(name) : undefined);
    if (symbol.table.across || yaml.get('cells')) row.cells = twoWayCells(symbol, yaml, env);
  });
  for (const { name, dice } of symbol.columns.values()) if (dice) diceFormula(symbol, name, env);
}
