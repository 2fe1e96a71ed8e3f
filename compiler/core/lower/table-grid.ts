import { capitalise } from '../../../engine/words.ts';
import type { ColumnSpec } from '../../../schema/generated/table.ts';
import type { TableRow } from '../../../schema/graph.ts';
import type { Grid, Inline } from '../../../schema/prose.ts';
import type { Type, Value } from '../../../schema/value.ts';
import { msg } from '../language/message.ts';
import { parseExpression } from '../parse/code.ts';
import type { ColumnSymbol, TableSymbol } from '../semantics/names/symbol-types.ts';
import { type Symbols, spaced } from '../semantics/names/symbols.ts';
import { cellIn, isBlank, rowsIn } from '../semantics/names/tables.ts';
import { chancesOf } from '../semantics/types/coverage.ts';
import { Env } from '../semantics/types/env.ts';
import { check } from '../semantics/types/expression.ts';
import { nounFor, valueWords } from '../wording/nouns.ts';
import { refTo } from '../wording/places.ts';
import { asSentence, inLine, tidy } from '../wording/sentences.ts';
import type { Wording } from '../wording/wording.ts';
import { rangeWords } from './rolls.ts';

interface Column {
  head: string;
  align: Grid['align'][number];
  cell(row: TableRow, index: number): Inline[];
}

const BLANK = ['–'];

function valueText(value: Value | undefined, type: Type, symbols: Symbols): Inline[] {
  if (value === null || value === undefined || value === '') return [];
  if (Array.isArray(value) && type.kind === 'list')
    return tidy(
      value.flatMap((item, index) => [
        index > 0 ? symbols.language.grammar.setting('grammar-comma') : '',
        ...valueText(item, type.of, symbols),
      ]),
    );
  if (type.kind === 'section') return [refTo('see', value as string, symbols)];
  const words = valueWords(value, type, symbols);
  return [type.kind === 'table' ? { type: 'table-ref', to: value as string, children: [words] } : words];
}

const orBlank = (text: Inline[]): Inline[] => (text.length > 0 ? text : BLANK);

const isName = ({ name }: ColumnSymbol): boolean => name === 'name';

function declared(symbol: TableSymbol, { name, label, type, dice }: ColumnSymbol, wording: Wording): Column {
  const { symbols } = wording;
  const specs = rowsIn(symbol);
  return {
    head: label,
    align: ['number', 'flag', 'mixed'].includes(type.kind) ? 'center' : 'left',
    cell(row, index) {
      const typed = specs[index] && cellIn(symbol, specs[index], name);
      if (!typed || isBlank(typed)) return BLANK;
      if (dice)
        return [nounFor(check(parseExpression(typed.source, symbols.diagnostics), new Env(symbols)).expr, wording)];
      const text = valueText(row.columns[name], type, symbols);
      return orBlank(name === 'name' && typeof text[0] === 'string' ? [capitalise(text[0])] : text);
    },
  };
}

function across(symbol: TableSymbol, symbols: Symbols): Column[] {
  const specs = rowsIn(symbol);
  const between = symbol.file?.get('across')?.get('between')?.text ?? ' + ';
  return (symbol.table.across ?? []).map(({ key, ranges }, at) => ({
    head: ranges.length > 0 ? rangeWords(key, symbols.language) : capitalise(spaced(key)),
    align: 'center',
    cell(row, index) {
      const cell = specs[index]?.get('cells')?.at(at);
      if (isBlank(cell)) return BLANK;
      // A number that was left out reads as 0, but is not printed as one.
      const parts = symbol.parts
        .slice(0, Array.isArray(cell?.value) ? cell.value.length : 1)
        .map(({ type }, part) => valueText(row.cells?.[at]?.[part], type, symbols))
        .filter((text) => text.length > 0);
      return orBlank(tidy(parts.flatMap((text, part) => [part > 0 ? between : '', ...text])));
    },
  }));
}

/** The table as the reader sees it. `results` is what each row says and does. */
export function gridOf(symbol: TableSymbol, results: Inline[][], wording: Wording): Grid {
  const { table, file } = symbol;
  const { language } = wording;
  const heading = file?.get('heading')?.text;
  const visible = [...symbol.columns.values()].filter(({ hidden }) => !hidden);
  const ranged = table.rows.some(({ roll }) => roll !== undefined);
  const keyed = rowsIn(symbol).some((row) => row.get('key'));
  // A key is shown unless the rows say what they are in some other way.
  const named = keyed && !visible.some(isName) && !(ranged && results.every((text) => text.length > 0));
  // The heading is for the column that says what each row is: its key, its name, or failing those its range.
  const labelled = file?.get('columns')?.get('name')?.as<ColumnSpec>().get('label');
  const headed = named || labelled ? undefined : visible.find(isName);
  const columns: Column[] = [];
  if (ranged)
    columns.push({
      head: (named || headed ? undefined : heading) ?? language.text(msg(table.roll ? 'table-roll' : 'table-total')),
      align: 'center',
      cell: ({ roll = '' }) => [rangeWords(roll, language)],
    });
  if (named)
    columns.push({
      head: heading ?? '',
      align: 'left',
      cell: ({ label }) => [/^\p{L}\d/u.test(label) ? label : capitalise(label)],
    });
  for (const column of visible)
    columns.push({ ...declared(symbol, column, wording), ...(heading && column === headed ? { head: heading } : {}) });
  columns.push(...across(symbol, wording.symbols));
  if (results.some((text) => text.length > 0))
    columns.push({
      head: language.text(msg('table-result')),
      align: 'left',
      cell: (_, index) => orBlank(results[index] ?? []),
    });

  const label = file?.get('across')?.get('label')?.text;
  if (label) table.caption = inLine([table.caption, asSentence(msg('table-across', { label }), language)], language);
  const chances = table.roll && chancesOf(table.roll, table.rows);
  return {
    head: columns.map(({ head }) => (head ? [head] : [])),
    rows: table.rows.map((row, index) => columns.map(({ cell }) => cell(row, index))),
    align: columns.map(({ align }) => align),
    ...(chances ? { chances } : {}),
  };
}
