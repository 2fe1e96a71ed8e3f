/** The endings that a player has found. They are kept beside the book's games, and outlast both those and its editions. */
import { digest, unitOutline } from '../../engine/outline.ts';
import type { GraphCore, Unit } from '../../schema/graph.ts';
import type { Outcome } from '../../schema/save.ts';

/** As it is stored. Two `::end`s of one outcome, in one section or table, are one ending. */
export interface FoundEnding {
  unit: string;
  outcome: Outcome;
  /** By this it is known again if its heading is changed by hand, which leaves no alias. */
  text: string;
}

export interface BookEnding extends FoundEnding {
  name: string;
}

export const textDigest = (unit: Unit): string => digest(unitOutline(unit).ops, 6);

/** Those of today's endings that have been found, in the order found. */
export function foundAmong(endings: BookEnding[], found: FoundEnding[], aliases: GraphCore['aliases']): BookEnding[] {
  const today = found.flatMap(({ unit, outcome, text }) => {
    const alike = endings.filter((ending) => ending.outcome === outcome);
    const renamed = aliases.find(({ from }) => from === unit)?.to;
    const named = [unit, renamed].flatMap((id) => alike.filter((ending) => ending.unit === id));
    const same = alike.filter((ending) => ending.text === text);
    return named.find((ending) => same.includes(ending)) ?? named[0] ?? (same.length === 1 ? same : []);
  });
  return [...new Set(today)];
}
