import { tableUnit } from '../../../engine/rulebook.ts';
import type { Graph, GraphCore, Unit } from '../../../schema/graph.ts';
import { parsePhrases } from '../parse/phrases.ts';
import type { ResolvedBook } from '../semantics/names/book.ts';
import { resolvePrint } from '../semantics/names/print.ts';
import { withListsOnPaper } from '../semantics/names/views.ts';
import { wordingFor } from '../wording/wording.ts';
import { explainSums } from './explain-rolls.ts';
import { noteLocalTypes } from './locals.ts';
import type { LoweredBook } from './lowered.ts';
import { bookOutline } from './outline.ts';
import { lowerPart } from './parts.ts';
import { withSecretLetters } from './secret-letters.ts';
import { type BookContext, lowerText, printedLine, sectionOf } from './sections.ts';
import { lowerTable, lowerTableRoll } from './tables.ts';

const standingIn = (unit: string, { code }: Unit): GraphCore['standing'] =>
  code.flatMap((op, at) => (op.op === 'effect' && op.always ? [{ type: op.type, on: op.on, unit, at }] : []));

/** Turns every section and table into code for play and prose for print. */
export function lowerBook({ core, symbols, outline, file }: ResolvedBook, lower = lowerText): LoweredBook {
  const { diagnostics } = symbols;
  const book: BookContext = { symbols, wording: wordingFor(symbols, core), units: new Map() };
  explainSums([core.formulas, core.state], book.wording);
  for (const table of symbols.tables.values()) lowerTableRoll(table, book);
  for (const table of symbols.tables.values()) lowerTable(table, book);
  symbols.diagnostics.runDeferred();
  const sections = outline.sections.flatMap((symbol) => {
    const text = lower(symbol, book);
    // A section that repeats an id is only checked.
    if (symbols.sections.get(symbol.id) !== symbol) return [];
    book.units.set(symbol.id, { spans: text.spans, faulty: text.faulty, offPaper: text.offPaper ?? [] });
    return [sectionOf(symbol, text)];
  });
  for (const unit of [...sections, ...core.tables]) noteLocalTypes(unit);
  const firstTitled = outline.parts.find(({ title }) => title);
  const parts = outline.parts.map((part) => lowerPart(part, part === firstTitled, book));
  const credits = file
    ?.get('credits')
    ?.items()
    .map((line) => printedLine(parsePhrases(line.source, diagnostics), book));
  symbols.diagnostics.runDeferred();

  const print = file?.get('print');
  const graph: Graph = {
    ...core,
    book: { ...core.book, ...(credits ? { credits } : {}) },
    standing: [
      ...sections.flatMap((section) => standingIn(section.id, section)),
      ...core.tables.flatMap((table) => standingIn(tableUnit(table.id), table)),
    ],
    sections,
    parts,
    ...(!file?.get('views') && withListsOnPaper(core.views, symbols)),
    ...(print && resolvePrint(print, symbols)),
  };
  graph.sections = withSecretLetters(graph, symbols);
  graph.outline = bookOutline(graph);
  return { ...book, graph, outline, diagnostics, ownViews: !!file?.get('views') };
}
