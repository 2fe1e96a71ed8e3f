import type { Position, Values } from '../schema/save.ts';
import type { Value } from '../schema/value.ts';
import type { Rulebook } from './rulebook.ts';

export interface Opening {
  /** Begin here, not at the book's start. */
  section?: string;
  args?: Values;
  /** Treat the section as called, so that its `return` ends the game with the outcome `returned`. */
  called?: boolean;
  /** These take the place of the values' starts. */
  values?: Values;
}

export function startPosition(book: Rulebook, opening: Opening = {}): Position {
  const unit = opening.section ?? book.graph.opening ?? book.graph.start;
  return {
    values: { ...opening.values },
    entities: {},
    hexes: {},
    // An offset of -1 is the doorstep: the section has yet to be entered.
    frames: [{ unit, at: -1, locals: { ...opening.args }, links: [], ...(opening.called ? { called: unit } : {}) }],
    effects: [],
    visited: {},
    spent: {},
    dice: [],
    starting: true,
  };
}

export const copyPosition = (position: Position): Position => JSON.parse(JSON.stringify(position));

/** Every section and table that the position points into. */
export function unitsOf({ frames, effects }: Position): string[] {
  const places = [
    ...effects,
    ...frames.flatMap((f) => [f, ...f.links, ...(f.queue ?? []), ...(f.retry ? [f.retry] : [])]),
  ];
  return [...new Set(places.map(({ unit }) => unit))];
}

/** Forgets the entities that nothing refers to any more. */
export function sweepEntities(book: Rulebook, position: Position): void {
  const { entities } = position;
  if (book.graph.kinds.length === 0) return;
  const live = new Set<string>();
  const markAll = (record: Values | undefined): void => {
    for (const name in record) mark(record[name] ?? null);
  };
  const mark = (value: Value): void => {
    if (typeof value === 'string') {
      if (value[0] !== '#' || live.has(value)) return;
      live.add(value);
      markAll(entities[value]);
    } else if (Array.isArray(value)) value.forEach(mark);
  };
  for (const name of book.holders) mark(position.values[name] ?? null);
  for (const hex in position.hexes) markAll(position.hexes[hex]);
  for (const effect of position.effects) markAll(effect.locals);
  for (const frame of position.frames) {
    for (const holder of [frame, frame.retry, ...frame.links]) markAll(holder?.locals);
  }
  for (const id in entities) if (!live.has(id)) delete entities[id];
}
