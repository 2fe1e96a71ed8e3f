import { expect } from 'vitest';
import { Game, type Graph, plainText } from '../../compiler/index.ts';
import { noticesOf } from '../../engine/editions/notices.ts';
import { speaker } from '../../engine/speaker.ts';
import { WORDS } from '../../schema/generated/words.ts';

const optionsOf = (game: Game) => ('options' in game.request ? game.request.options : []);

export const openOf = (game: Game) => optionsOf(game).flatMap(({ open, label }) => (open ? [plainText(label)] : []));

/** Takes each choice that has these words in it. */
export function choose(game: Game, ...choices: string[]): Game {
  for (const words of choices)
    game.answer({ choice: optionsOf(game).findIndex(({ label }) => plainText(label).includes(words)) });
  return game;
}

export const played = (graph: Graph, ...choices: string[]) => choose(Game.start(graph, { seed: 'a' }), ...choices);

export const restored = (game: Game, graph: Graph) => Game.restore(graph, JSON.parse(JSON.stringify(game.save())));

export const told = (game: Game) => noticesOf(game.changes, speaker(WORDS));

/** The text with each pair's first replaced by its second, everywhere. */
export function edited(text: string, ...pairs: [string, string][]): string {
  return pairs.reduce((result, [from, to]) => {
    expect(result).toContain(from);
    return result.replaceAll(from, to);
  }, text);
}
