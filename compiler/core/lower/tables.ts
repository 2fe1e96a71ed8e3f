import { tableUnit } from '../../../engine/rulebook.ts';
import type { RowSpec } from '../../../schema/generated/table.ts';
import type { TableRow } from '../../../schema/graph.ts';
import type { Inline } from '../../../schema/prose.ts';
import { parseRowText } from '../parse/blocks.ts';
import { parseAs, parseExpression, parseTarget } from '../parse/code.ts';
import { parsePhrases } from '../parse/phrases.ts';
import { parseActs } from '../parse/rule-lines.ts';
import type { Statement } from '../parse/syntax.ts';
import type { Yaml } from '../parse/yaml.ts';
import type { TableSymbol } from '../semantics/names/symbol-types.ts';
import { rowsCountFromZero, rowsIn } from '../semantics/names/tables.ts';
import { readFromZero, reportGap, sumOf, uncovered, zeroFace } from '../semantics/types/coverage.ts';
import { expect } from '../semantics/types/expression.ts';
import { NUMBER } from '../semantics/types/types.ts';
import { rollWords } from '../wording/rolls.ts';
import { asSentence, flattened, inLine, instruction } from '../wording/sentences.ts';
import { type Context, nested } from './context.ts';
import { inlines } from './inlines.ts';
import { giveEffectsToChoices } from './ownership.ts';
import { specOf } from './roll-spec.ts';
import { type BookContext, contextFor } from './sections.ts';
import { lowerBlock } from './statements.ts';
import { gridOf } from './table-grid.ts';
import type { UnitBuilder } from './unit.ts';

/** Every table's roll is worked out before any code, since a roll on it is checked against its dice. */
export function lowerTableRoll(symbol: TableSymbol, book: BookContext): void {
  const { symbols } = book;
  const { diagnostics } = symbols;
  const [dice, as] = [symbol.file?.get('dice'), symbol.file?.get('as')];
  if (!dice) return;
  const cx = contextFor('', book);
  const { result: roll, failed } = diagnostics.attempt(() => {
    const total = expect(parseExpression(dice.source, diagnostics), cx.env, NUMBER);
    return specOf(total, as && parseAs('WholeNamed', as.source, diagnostics), cx);
  });
  if (failed) return;
  // The rows were read by the dice alone, whatever name the roll has.
  if (zeroFace({ terms: roll.terms }) && rowsCountFromZero(symbol)) readFromZero(roll);
  symbol.table.roll = roll;
  if (symbol.whole)
    reportGap(
      uncovered(symbol.table.rows, sumOf(roll), symbols),
      `The table "${symbol.id}" has no row`,
      dice.span,
      diagnostics,
      symbol.id,
    );
}

/** A row runs its text, then `do`, then `go`. Gives all three as they are printed. */
function lowerRow(yaml: Yaml<RowSpec>, row: TableRow, cx: Context): Inline[] {
  const { unit } = cx;
  const { diagnostics } = cx.env.symbols;
  const [text, effect, target, say] = [yaml.get('text'), yaml.get('do'), yaml.get('go'), yaml.get('say')];
  if (!text && !effect && !target) return [];
  row.body = unit.at;
  const statements = text ? parseRowText(text.source, diagnostics) : [];
  giveEffectsToChoices(statements, cx);
  const told = lowerBlock(statements, cx);
  const acts: Statement[] = effect ? parseActs(effect.source, diagnostics) : [];
  if (target)
    acts.push({ kind: 'go', target: parseTarget(target.source, diagnostics), leave: false, span: target.span });
  const own = say && inlines(parsePhrases(say.source, diagnostics), cx);
  // Words that send a reader elsewhere are for paper: on screen, play goes there itself.
  const shown = own && acts.every(({ kind }) => kind === 'assign' || kind === 'let') ? own.play : undefined;
  if (shown?.length) unit.emit({ op: 'say', block: { type: 'paragraph', children: shown } }, yaml.span);
  const from = unit.at;
  const done = lowerBlock(acts, cx);
  // The author's words stand for the reports. With an empty `say`, the player is still told how far a number has moved.
  for (const op of shown || own?.print.length === 0 ? unit.code.slice(from) : [])
    if (op.op === 'set' && (shown?.length || (op.how !== '+=' && op.how !== '-='))) delete op.report;
  unit.emit({ op: 'done' }, yaml.span);
  return flattened([...told, ...(own ? instruction(own.print, cx.language) : done)], cx.language);
}

function lowerRows(symbol: TableSymbol, book: BookContext): UnitBuilder {
  const { table, file } = symbol;
  const { diagnostics } = book.symbols;
  const cx = contextFor(tableUnit(symbol.id), book);
  const results = rowsIn(symbol).map((yaml, index) => lowerRow(yaml, table.rows[index] as TableRow, nested(cx)));
  const note = file?.get('note');
  const how = table.roll ? asSentence(rollWords(table.roll, book.wording), cx.language) : [];
  table.caption = inLine([how, note ? inlines(parsePhrases(note.source, diagnostics), cx).print : []], cx.language);
  table.grid = gridOf(symbol, results, book.wording);
  Object.assign(table, cx.unit.finish(table.file), file?.get('hidden')?.value ? { hidden: true } : {});
  return cx.unit;
}

export function lowerTable(symbol: TableSymbol, book: BookContext): void {
  const { result: unit, failed } = book.symbols.diagnostics.attempt(() => lowerRows(symbol, book));
  book.units.set(unit.id, { spans: unit.spans, faulty: !symbol.whole || unit.faulty || failed });
}
