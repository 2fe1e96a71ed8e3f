import type { Position, Snapshot, StoredSave } from '../schema/save.ts';
import { copyPosition, unitsOf } from './position.ts';
import type { Random } from './random.ts';
import { isTableUnit, type Rulebook } from './rulebook.ts';
import type { Word } from './speaker.ts';

export type SaveFault = 'unknown' | 'damaged' | 'later' | 'foreign';

export const SAVE_FAULTS: Record<SaveFault, Word> = {
  unknown: 'saveUnknown',
  damaged: 'saveDamaged',
  later: 'saveLater',
  foreign: 'saveForeign',
};

/** A save that cannot be used. `book` is the one that a foreign save belongs to. */
export class SaveError extends Error {
  constructor(
    readonly fault: SaveFault,
    readonly book = '',
    message: string = fault,
  ) {
    super(message);
  }
}

/** `more` are units that it is to depend on, besides those that the position points into. */
export function snapshot(
  book: Rulebook,
  position: Position,
  random: Random,
  entries: number,
  more: Iterable<string> = [],
): Snapshot {
  const hashes = Object.fromEntries([...unitsOf(position), ...more].map((unit) => [unit, book.find(unit)?.hash ?? '']));
  return { position: copyPosition(position), hashes, random: random.state, entries };
}

/** The sections to load before a save is opened in its own edition. */
export const sectionsInUse = ({ now, checkpoints }: StoredSave): string[] =>
  [now, ...checkpoints].flatMap(({ hashes }) => Object.keys(hashes)).filter((unit) => !isTableUnit(unit));
