import type { Game } from '../../engine/game.ts';
import { uses } from '../../engine/uses.ts';

/**
 * All that a player weighs in giving the usual answer: the question, which answers are open, and their own figures.
 * "Carry on" stops as soon as any of it changes. Of the other side in a fight, only the line-up counts; and while the
 * book calls the fight safe, the line-up is all that counts.
 */
export function stakesOf(game: Game): string {
  const { request } = game;
  const frame = game.position.frames.at(-1);
  const panels = game.sheet();
  const safe = uses('key:safe') && panels.find((panel) => panel.type === 'sides' && panel.safe);
  const sheet = (safe ? [safe] : panels).map((panel) => {
    if (panel.type !== 'sides') return panel;
    return panel.sides.map(({ rows }, side) =>
      rows.map(([name, ...figures]) => [name, side === 0 && !safe && figures]),
    );
  });
  const answers = request.kind === 'choice' && [request.usual, request.pause, request.options.map(({ open }) => open)];
  return JSON.stringify(safe ? sheet : [frame?.unit, frame?.at, answers, sheet]);
}
