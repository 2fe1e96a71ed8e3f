import type { Panel } from '../../engine/sheet.ts';
import type { Outcome, Save } from '../../schema/save.ts';
import { headingText } from '../prose/plain.ts';

const MOST_FIGURES = 3;

/** How far a game has come, for the list of games to show without opening it. */
export interface Progress {
  choices: number;
  /** The heading of the last section. */
  place?: string;
  outcome?: Outcome;
  /** The top of the sheet, such as "Day 8". */
  figures: string[];
}

export function progressOf({ journal, now }: Pick<Save, 'journal' | 'now'>, sheet: Panel[]): Progress {
  const section = journal.findLast((entry) => entry.kind === 'section');
  const figures = [
    ...sheet.flatMap((panel) => (panel.type === 'track' ? { label: panel.title, value: panel.value } : [])),
    ...sheet.flatMap((panel) => (panel.type === 'figures' ? panel.figures : [])),
  ];
  return {
    choices: journal.filter((entry) => entry.kind === 'answer' && !entry.usual).length,
    place: section && headingText(section),
    outcome: now.position.over?.outcome,
    figures: figures
      .flatMap(({ label, value }) => (typeof value === 'number' ? `${label} ${value}` : []))
      .slice(0, MOST_FIGURES),
  };
}
