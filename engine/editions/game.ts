import type { Graph } from '../../schema/graph.ts';
import type { StoredSave } from '../../schema/save.ts';
import { type GameOptions, Game as PlainGame, rulebookOf } from '../game.ts';
import { unitOfOption } from '../outline.ts';
import { isTableUnit, type Rulebook } from '../rulebook.ts';
import { carryOver } from './carry-over.ts';
import { migrate } from './migrate.ts';
import { checkOwner } from './owner.ts';

/** A game that can also be restored from any edition. The site's player fetches that code only when it is needed. */
export class Game extends PlainGame {
  /** Throws a `SaveError` for a save that is damaged or belongs to another book. */
  static restore(book: Rulebook | Graph, stored: StoredSave, options: GameOptions = {}): Game {
    const rules = rulebookOf(book);
    checkOwner(rules, stored);
    const { save, changes } = carryOver(rules, stored);
    const game = Game.load(rules, save, options);
    game.changes = changes;
    game.notices = [...new Set(changes.map(({ kind }) => kind))];
    return game;
  }
}

/** The sections to load, if the book has them, before restoring this save. Any text in a value may be a section's id. */
export function sectionsToRestore({ graph }: Rulebook, stored: StoredSave): string[] {
  const { now, checkpoints } = migrate(stored);
  const ids = [now, ...checkpoints].flatMap(({ position, hashes, before = [] }) => {
    const { values, entities, hexes, frames, effects, spent, varied = {} } = position;
    const locals = [...frames, ...effects].map((holder) => holder.locals);
    const held = [values, ...Object.values(entities), ...Object.values(hexes), ...locals]
      .flatMap(Object.values)
      .flat(9);
    return [
      ...Object.keys(hashes),
      ...before.map(({ unit }) => unit),
      ...Object.keys(spent).map(unitOfOption),
      ...Object.keys(varied),
      ...held.filter((value) => typeof value === 'string'),
    ];
  });
  const renamed = graph.aliases.flatMap(({ from, to }) => (ids.includes(from) ? [to] : []));
  return [...new Set([graph.opening ?? graph.start, graph.start, ...ids, ...renamed])].filter((id) => !isTableUnit(id));
}
