import { expect } from 'vitest';
import { readBookFiles } from '../../compiler/host/book-files.ts';
import { Failure } from '../../compiler/host/failure.ts';
import { compileFiles, Game, type Graph, isQuestion, Random, Rulebook, type Save } from '../../compiler/index.ts';
import { carryOver } from '../../engine/editions/carry-over.ts';
import { randomAnswer } from '../../engine/player.ts';
import { validateSave } from '../../schema/generated/validate-save.js';
import { books } from '../examples/books.ts';
import { graphIn } from '../support/graphs.ts';
import { EDITS, HARMLESS } from './random-edits.ts';

export const BOOKS = [{ name: 'seventy-days', folder: '.' }, ...books];

function playOn(game: Game, seed: string, moves: number, each = () => {}): Game {
  const random = new Random(seed);
  for (let move = 0; move < moves && isQuestion(game.request); move++) {
    each();
    game.answer(randomAnswer(game.request, random));
  }
  return game;
}

/** Saves from random games, each with the few before it. */
function positionsIn(book: Rulebook, count: number): Save[][] {
  return Array.from({ length: count }, (_, number) => {
    const seed = `position ${number}`;
    const game = Game.start(book, { seed });
    const saves: Save[] = [];
    playOn(game, seed, new Random(seed).between(1, 80), () => saves.push(game.save()));
    return saves.slice(-3);
  });
}

const sheetOf = ({ values: { novelty, ...values }, entities, hexes, effects, spent }, id: string) =>
  JSON.stringify([values, entities, hexes, effects.length, Object.keys(spent).length]).replaceAll('"x9000', `"${id}`);

const asVersion1 = ({ outline, ...save }: Save) => ({ ...save, version: 1 as const });

function check(old: Rulebook, book: Rulebook, saves: Save[], edit: string, id: string, version: number): string[] {
  const save = saves.at(-1) as Save;
  const carried = carryOver(book, version === 1 ? asVersion1(save) : save, saves.slice(0, -1));
  const kinds = carried.changes.map(({ kind }) => kind);
  const from = kinds.includes('checkpoint') ? save.checkpoints[0] : save.now;
  expect(validateSave(JSON.parse(JSON.stringify(carried.save)))).toBe(true);

  // No more is lost than the play since the checkpoint, and the sheet changes only as the player is told.
  expect(carried.save.journal.length).toBeGreaterThanOrEqual(from.entries);
  const excused = carried.changes.flatMap((change) => ('name' in change ? change.name : []));
  for (const [name, value] of Object.entries(from.position.values)) {
    if (excused.includes(name) || JSON.stringify(value).includes(`"${id}`)) continue;
    expect([name, carried.save.now.position.values[name]]).toEqual([name, value]);
  }

  const game = Game.load(book, carried.save);
  if (!game.position.over) expect(carryOver(book, game.save()).changes).toEqual([]);
  for (const { now, checkpoints } of carried.steps) {
    const undone = Game.load(book, { ...carried.save, now, checkpoints });
    expect(undone.request.kind).not.toBe('load');
    playOn(undone, 'undone', 3);
  }
  if (!(edit in HARMLESS)) {
    playOn(game, 'on', 30).sheet();
    return kinds;
  }
  const rewound = carried.changes.find((change) => change.kind === 'checkpoint');
  if (version === 2 && !edit.startsWith('new line')) expect(kinds).toEqual([]);
  if (version === 2) expect(carried.changes).toEqual(rewound ? [{ kind: 'checkpoint', choices: 0 }] : []);
  if (version === 1 && rewound) return kinds;
  const unedited = playOn(Game.load(old, save), 'on', 30);
  expect(sheetOf(playOn(game, 'on', 30).position, id)).toBe(sheetOf(unedited.position, id));
  return kinds;
}

function tryEdit(edit: string, target): Graph | undefined {
  try {
    const files = EDITS[edit](target);
    return Object.keys(files).some((file) => files[file] !== target.files[file])
      ? compileFiles(files).graph
      : undefined;
  } catch (error) {
    // `rename` refuses a book that the edit has broken.
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

/** Carries each position over each edit that compiles. Gives how often each kind of change came of each kind of edit. */
export function expectGamesToSurvive(folder: string, edits: string[], positions: number): Record<string, number> {
  const files = readBookFiles(folder);
  const graph = graphIn(folder);
  const old = new Rulebook(graph);
  const games = positionsIn(old, positions);
  const random = new Random(`edits of ${graph.book.id}`);
  const tally: Record<string, number> = {};
  for (const edit of edits) {
    const { hashes } = (games[random.between(0, games.length - 1)].at(-1) as Save).now;
    const inUse = graph.sections.filter(({ id, library }) => id in hashes && !library);
    const section = inUse[random.between(0, inUse.length - 1)];
    const edited = tryEdit(edit, { files, graph, section, random });
    if (!edited) continue;
    const book = new Rulebook(edited);
    for (const [number, saves] of games.entries()) {
      for (const version of [2, 1]) {
        try {
          const [kind = 'nothing'] = check(old, book, saves, edit, section.id, version);
          tally[`${edit} ${version}: ${kind}`] = (tally[`${edit} ${version}: ${kind}`] ?? 0) + 1;
        } catch (error) {
          throw new Error(`"${edit}" in ${section.id}, at position ${number} as version ${version}`, { cause: error });
        }
      }
    }
  }
  return tally;
}
