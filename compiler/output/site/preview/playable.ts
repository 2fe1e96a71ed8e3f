import { tableUnit } from '../../../../engine/rulebook.ts';
import type { Op } from '../../../../schema/code.ts';
import type { Graph, Section, Table } from '../../../../schema/graph.ts';
import type { Block } from '../../../../schema/prose.ts';
import type { LoweredBook } from '../../../core/lower/lowered.ts';
import { LAYOUT } from '../../../core/source/layout.ts';
import { digest } from '../../../host/write/digest.ts';

/** No real hash, so that a game that stops here goes back to its checkpoint once the fault is mended. */
const FAULTY = 'faulty';

const NOTICE: Block = {
  type: 'quote',
  children: [
    { type: 'paragraph', children: ['This section has an error. Mend it and save, and play goes on from here.'] },
  ],
};

/** Shows the text, runs none of it, and holds the game where it is. */
function waitingSection(section: Section): Section {
  const code: Op[] = [
    { op: 'link', label: ['Look again'], body: section.body.length + 3, section: section.id },
    ...[...section.body, NOTICE].map((block): Op => ({ op: 'say', block })),
    { op: 'rest' },
    { op: 'go', target: { section: section.id, args: {} } },
  ];
  return { ...section, hash: FAULTY, quiet: undefined, code, lines: code.map(() => section.line) };
}

function silentTable(table: Table): Table {
  const code: Op[] = [
    { op: 'say', block: { type: 'paragraph', children: ['This table has an error, so its row does nothing.'] } },
    { op: 'done' },
  ];
  return { ...table, hash: FAULTY, code, lines: [1, 1], rows: table.rows.map((row) => ({ ...row, body: 0 })) };
}

/** Whether every error lies within some section's text, so that the rest of the book means what it should. */
export function errorsAreLocal({ diagnostics, symbols, graph }: LoweredBook): boolean {
  const local = diagnostics.all.every(
    ({ severity, file, code }) => severity !== 'error' || (LAYOUT.sections.test(file) && code !== 'bad-file'),
  );
  return local && !symbols.partial && graph.start !== '';
}

/** The book with each faulty section and table made harmless, unless there is nothing to play. */
export function playableGraph({ graph, units, symbols }: LoweredBook): Graph | undefined {
  const first = graph.sections.find(({ library }) => !library);
  if (!first) return undefined;
  const isFaulty = (unit: string): boolean => !!units.get(unit)?.faulty;
  // A reader's game keeps its journal when only the wording changes. An author must be shown the new words.
  const withWording = (section: Section): Section => {
    const { title, text } = symbols.sections.get(section.id) ?? {};
    return { ...section, hash: digest(`${section.hash} ${title} ${text?.text}`) };
  };
  const withRows = (table: Table): Table => {
    const { hash, title, code, rows } = table;
    return { ...table, hash: digest(JSON.stringify([hash, title, code, rows])) };
  };
  return {
    ...graph,
    preview: true,
    start: graph.start || first.id,
    sections: graph.sections.map((section) => (isFaulty(section.id) ? waitingSection(section) : withWording(section))),
    tables: graph.tables.map((table) => (isFaulty(tableUnit(table.id)) ? silentTable(table) : withRows(table))),
    standing: graph.standing.filter(({ unit }) => !isFaulty(unit)),
  };
}
