import type { Edit, MissingRows } from '../../core/diagnostics/diagnostics.ts';
import { inFile } from '../../core/diagnostics/source.ts';
import { isInstalled } from '../../core/libraries/folders.ts';
import { parseTotals } from '../../core/parse/ranges.ts';
import type { CaseNode } from '../../core/parse/syntax.ts';
import { lineAt, type Place } from '../place.ts';
import { eachStatementAt } from '../statements.ts';
import { type Fix, insertion } from './fix.ts';
import { addUnder } from './yaml.ts';

const TODO = '::todo[write this outcome]';

function rowsInTable({ book }: Place, id: string, rows: string[]): Edit[] {
  const symbol = book.lowered.symbols.findTable(id);
  const file = symbol && !isInstalled(symbol.table.file) && book.workspace.sources.saved(symbol.table.file);
  if (!file) return [];
  const cells = symbol.table.across?.map(() => '"-"').join(', ');
  const rest = cells ? `, cells: [${cells}]` : symbol.columns.size > 0 ? '' : `, text: "${TODO}"`;
  const edit = addUnder(file, 'rows', { pairs: [], items: rows.map((row) => `{ roll: ${row}${rest} }`) });
  return edit ? [edit] : [];
}

/** What is no range comes last. */
function lowestOf(head: string): number {
  const [range] = parseTotals(head)?.ranges ?? [];
  return range ? (range[0] ?? -Infinity) : Infinity;
}

/** The end of an item's last line: those that follow it are indented further. */
function endOfItem(text: string, start: number): number {
  const line = lineAt(text, start);
  const depth = text.slice(line.start, start).search(/\S|$/);
  const rest = new RegExp(`^(?:(?:\\r?\\n[ \\t]*(?=\\r?\\n))*\\r?\\n[ \\t]{${depth + 1},}\\S.*)*`).exec(
    text.slice(line.end),
  );
  return line.end + (rest?.[0].length ?? 0);
}

/** Each goes where it belongs in the list, with the same bullet and indentation. */
function rowsInList(place: Place, rows: string[]): Edit[] {
  const { saved } = place;
  let found: { cases: CaseNode[]; inRule: boolean } | undefined;
  eachStatementAt(place, ({ statement, cx }) => {
    if (statement.kind === 'roll' && statement.cases) found ??= { cases: statement.cases, inRule: !!cx.inRule };
  });
  const starts = found?.cases.map(({ head, span }) => ({ lowest: lowestOf(head), start: inFile(span).start })) ?? [];
  const last = starts.at(-1);
  if (!last) return [];
  const { start: from, end: to } = lineAt(saved.text, last.start);
  const margin = /^[\s>]*(?:[-*+|]\s+)?/.exec(saved.text.slice(from, to))?.[0] ?? '';
  const lineFor = (row: string): string =>
    margin.includes('|')
      ? `${margin}${row} | ${TODO} |`
      : `${margin}${row}: ${found?.inRule ? 'note "To be written."' : TODO}`;
  return rows.map((row) => {
    const next = starts.find(({ lowest }) => lowest > lowestOf(row));
    return next
      ? insertion(saved, lineAt(saved.text, next.start).start, `${lineFor(row)}\n`)
      : insertion(saved, endOfItem(saved.text, last.start), `\n${lineFor(row)}`);
  });
}

export function addRows(place: Place, { rows, table }: MissingRows): Fix[] {
  const edits = table === undefined ? rowsInList(place, rows) : rowsInTable(place, table, rows);
  const title = `Add ${rows.length > 1 ? 'rows' : 'a row'} for ${rows.slice(0, 6).join(', ')}${rows.length > 6 ? '…' : ''}`;
  return edits.length > 0 ? [{ title, edits }] : [];
}
