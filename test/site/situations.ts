/** Finds situations in Seventy Days by playing it, so that the tests outlive edits to the book. */

import type { SiteFiles } from '../../compiler/output/site/files.ts';
import { type Answer, Game, isQuestion, plainText, Rulebook, type Save } from '../../engine/index.ts';
import { textOf } from './books.ts';

/** The book as a built site holds it. */
export function rulebookOf(site: SiteFiles): Rulebook {
  const data = (path: string) => JSON.parse(JSON.parse(textOf(site, path).replace(/^[^(]*\(|\)$/g, '')));
  const { core, code } = data(/data-book="([^"]+)/.exec(textOf(site, 'play.html'))?.[1] ?? '');
  return new Rulebook({
    ...core,
    sections: [...core.sections, ...code.flatMap(([, path]: string[]) => data(path ?? ''))],
  });
}

const promptOf = ({ request }: Game): string => (isQuestion(request) ? plainText(request.prompt) : '');
const usualOf = ({ request }: Game): Answer | undefined => (isQuestion(request) ? request.usual : undefined);

/** Takes the first open option that matches, if there is one, and then any routine answers. */
function take(game: Game, wanted: RegExp): boolean {
  const options = game.request.kind === 'choice' ? game.request.options : [];
  const choice = options.findIndex(({ label, open }) => open && wanted.test(plainText(label)));
  if (choice < 0) return false;
  game.answer({ choice });
  while (isQuestion(game.request) && game.request.usual && !game.request.pause) game.answer(game.request.usual);
  return true;
}

function search<Found>(book: Rulebook, attempt: (game: Game) => Found | false): Found {
  for (let seed = 0; seed < 500; seed++) {
    const game = Game.start(book, { seed: `${seed}` });
    const found = take(game, /^Begin$/) && attempt(game);
    if (found) return found;
  }
  throw new Error('No seed gives that situation.');
}

/** On day 1, travel to the first hex on offer meets nothing. */
export const quietSeed = (book: Rulebook): string =>
  search(book, (game) => {
    const { length } = game.journal;
    const quiet =
      take(game, /^Travel/) && take(game, /./) && game.journal.slice(length).every(({ kind }) => kind !== 'section');
    return quiet && game.position.values.day === 2 && game.seed;
  });

/** A game at the start of a fight in which striking is still the usual answer in round 3. */
export const longFight = (book: Rulebook): Save =>
  search(book, (game) => {
    for (let moves = 0; moves < 20 && promptOf(game) !== 'Round 1.'; moves++) take(game, /^(Rest|Fight)/);
    const save = promptOf(game) === 'Round 1.' && game.save();
    return (
      [2, 3].every((round) => take(game, /^Strike/) && promptOf(game) === `Round ${round}.` && usualOf(game)) && save
    );
  });
