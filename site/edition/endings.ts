import { tableUnit } from '../../engine/rulebook.ts';
import type { Graph, Unit } from '../../schema/graph.ts';
import { type BookEnding, textDigest } from '../player/endings.ts';
import { headingText } from '../prose/plain.ts';

function endingsIn(code: Unit, unit: string, name: string): BookEnding[] {
  const outcomes = new Set(code.code.flatMap((op) => (op.op === 'end' ? [op.outcome] : [])));
  return [...outcomes].map((outcome) => ({ unit, outcome, text: textDigest(code), name }));
}

export const endingsOf = ({ sections, tables }: Graph): BookEnding[] => [
  ...sections.flatMap((section) => endingsIn(section, section.id, headingText(section))),
  ...tables.flatMap((table) => endingsIn(table, tableUnit(table.id), table.title)),
];
