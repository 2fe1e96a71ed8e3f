import type { ActiveEffect, Position, Save, Snapshot } from '../schema/save.ts';
import { signatureOf } from './effects.ts';
import { copyPosition, sectionsOf, startPosition, unitsOf } from './position.ts';
import type { Random } from './random.ts';
import type { Rulebook } from './rulebook.ts';

const FAULTS = {
  unknown: 'This is not a saved game.',
  damaged: 'This saved game is damaged.',
  later: 'This game was saved by a later edition of the book.',
  foreign: 'This game was saved in another book',
};

export type SaveFault = keyof typeof FAULTS;

/** A save that cannot be used. The message is for the player; `book` is the one that a foreign save belongs to. */
export class SaveError extends Error {
  constructor(
    readonly fault: SaveFault,
    readonly book = '',
  ) {
    super(fault === 'foreign' ? `${FAULTS[fault]}, "${book}".` : FAULTS[fault]);
  }
}

/** What the player should be told about a save that the book has changed under. */
export type RestoreNotice = 'checkpoint' | 'start' | 'effects-lost';

export function snapshot(book: Rulebook, position: Position, random: Random, entries: number): Snapshot {
  const hashes = Object.fromEntries(unitsOf(position).map((unit) => [unit, book.find(unit)?.hash ?? '']));
  return { position: copyPosition(position), hashes, random: random.state, entries };
}

const currentId = (book: Rulebook, id: string): string =>
  book.find(id) ? id : (book.graph.aliases.find(({ from }) => from === id)?.to ?? id);

/** The sections to load, if the book still has them, before restoring this save. */
export function sectionsToRestore(book: Rulebook, save: Save): string[] {
  const stored = [save.now, ...save.checkpoints].flatMap(({ position }) => sectionsOf(position));
  return [...new Set([book.graph.start, ...stored.map((id) => currentId(book, id))])];
}

export function checkSave(book: Rulebook, save: Save): void {
  if (save?.format !== 'turnto-save') throw new SaveError('unknown');
  if (save.version !== 1) throw new SaveError('later');
  if (save.book !== book.graph.book.id) throw new SaveError('foreign', String(save.book));
  const sound = (shot: Snapshot | undefined): boolean =>
    Array.isArray(shot?.random) &&
    Array.isArray(shot.position?.frames) &&
    shot.position.frames.length > 0 &&
    !!shot.hashes;
  if (
    !Array.isArray(save.journal) ||
    !Array.isArray(save.checkpoints) ||
    ![save.now, ...save.checkpoints].every(sound)
  ) {
    throw new SaveError('damaged');
  }
}

/** Follows renamed sections, and gives the hashes under the new ids. */
function followAliases(book: Rulebook, position: Position, hashes: Snapshot['hashes']): Map<string, string> {
  for (const frame of position.frames) {
    for (const place of [frame, frame.retry, ...frame.links, ...(frame.queue ?? [])]) {
      if (place) place.unit = currentId(book, place.unit);
    }
    if (frame.called) frame.called = currentId(book, frame.called);
  }
  for (const effect of position.effects) effect.unit = currentId(book, effect.unit);
  for (const { from, to } of book.graph.aliases) if (position.visited[from]) position.visited[to] = true;
  return new Map(Object.entries(hashes).map(([unit, hash]) => [currentId(book, unit), hash]));
}

/** In an edited section, finds the nearest effect of the same sort that needs no more than this one kept. */
function findAgain(book: Rulebook, effect: ActiveEffect): ActiveEffect[] {
  const places = (book.find(effect.unit)?.code ?? []).flatMap((op, at) =>
    op.op === 'effect' &&
    !op.always &&
    signatureOf(op) === effect.signature &&
    op.captures.every((name) => name in effect.locals)
      ? [at]
      : [],
  );
  const at = places.sort((a, b) => Math.abs(a - effect.at) - Math.abs(b - effect.at))[0];
  return at === undefined ? [] : [{ ...effect, at }];
}

/** Drops values that the book no longer has, or that have changed type. They and any new ones take their starts. */
function refreshValues(book: Rulebook, position: Position): void {
  for (const [name, value] of Object.entries(position.values)) {
    const kind = book.state.get(name)?.type.kind;
    const stored = Array.isArray(value)
      ? 'list'
      : ({ number: 'number', boolean: 'flag' } as Record<string, string>)[typeof value];
    const declared = kind === 'number' || kind === 'flag' || kind === 'list' ? kind : undefined;
    if (!kind || stored !== declared) delete position.values[name];
  }
  if (book.graph.state.some(({ name }) => !Object.hasOwn(position.values, name))) {
    position.starting = true;
    position.dice = [];
  }
}

/** The snapshot's position in today's book, unless it points into code that has changed. */
function carryOver(
  book: Rulebook,
  shot: Snapshot,
  restart: boolean,
): { position: Position; lost: boolean } | undefined {
  const position = copyPosition(shot.position);
  const hashes = followAliases(book, position, shot.hashes);
  const unchanged = (unit: string): boolean => book.find(unit)?.hash === hashes.get(unit);
  if (restart) position.frames = startPosition(book).frames;
  const [bottom] = position.frames;
  const onDoorstep = position.frames.length === 1 && !!bottom && bottom.at < 0 && !!book.find(bottom.unit);
  if (!position.over && !onDoorstep && !unitsOf({ ...position, effects: [] }).every(unchanged)) return undefined;

  const before = position.effects.length;
  position.effects = position.effects.flatMap((effect) =>
    unchanged(effect.unit) ? [effect] : findAgain(book, effect),
  );
  refreshValues(book, position);
  return { position, lost: position.effects.length < before };
}

export interface Resumption {
  from: Snapshot;
  position: Position;
  notices: RestoreNotice[];
}

/** The latest point of the save that today's book can go on from. At worst that is its start, with the sheet kept. */
export function resume(book: Rulebook, save: Save): Resumption {
  const attempts: [Snapshot, RestoreNotice[]][] = [
    [save.now, []],
    ...save.checkpoints.map((shot): [Snapshot, RestoreNotice[]] => [shot, ['checkpoint']]),
    [save.checkpoints.at(-1) ?? save.now, ['start']],
  ];
  for (const [from, notices] of attempts) {
    const carried = carryOver(book, from, notices[0] === 'start');
    if (carried)
      return { from, position: carried.position, notices: carried.lost ? [...notices, 'effects-lost'] : notices };
  }
  throw new SaveError('damaged');
}
