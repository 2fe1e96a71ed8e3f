import { Game, plainText } from '../../compiler/index.ts';
import { graphOf } from '../support/table.ts';

export const STATE = `state:
  stamina: { start: 5, min: 0, max: 20, at-min: dead }
  meals: { start: 2, min: 0 }`;

export const EATING = `## Eating

:::anytime[Eat a meal]{always if="meals > 0"}
You eat. :set[meals -= 1; stamina += 4]
:::`;

/** The story, with a rule for eating, a section `won` and a section `dead`. */
export const withEating = (story: string, rule = EATING) =>
  `${story}\n\n${rule}\n\n## Won\n\n::end[win]\n\n## Dead\n\n::end[loss]`;

export const gameOf = (story: string, rule = EATING, state = '') =>
  Game.start(graphOf(withEating(story, rule), STATE + state), { seed: 'a' });

const open = (options = []) => options.flatMap(({ open, label }) => (open ? [plainText(label)] : []));

export const actionsOf = (game: Game) => open(game.request.actions);
export const answersOf = (game: Game) => open(game.request.options);

/** Takes the action, or else the option, that has each of these words in it. */
export function take(game: Game, ...names: string[]) {
  for (const name of names) {
    const find = (options = []) => options.findIndex(({ label }) => plainText(label).includes(name));
    const action = find(game.request.actions);
    game.answer(action >= 0 ? { action } : { choice: find(game.request.options) });
  }
  return game;
}
