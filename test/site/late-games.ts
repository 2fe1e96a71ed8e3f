/** Games of Seventy Days near its last day, and what is done with them in a page. */
import { answererFor } from '../../compiler/analysis/playtest/policy.ts';
import { Game, isQuestion, type Rulebook } from '../../engine/index.ts';
import sensible from '../seventy-days/player/sensible.ts';

/** As exported files. */
export function lateGames(book: Rulebook, count: number, day: number): string[] {
  const files: string[] = [];
  for (let seed = 0; files.length < count; seed++) {
    const game = Game.start(book, { seed: `late-${seed}` });
    const answerTo = answererFor(sensible, book, game.position, game.seed);
    let news = [...game.journal];
    while (isQuestion(game.request) && game.position.values.day < day) news = game.answer(answerTo(game.request, news));
    if (isQuestion(game.request)) files.push(JSON.stringify(game.save()));
  }
  return files;
}

/** To run in a page. Imports the file, and then saves copies of the game; with no file, of the one in play. */
export async function addGames({ file, copies = 0 }: { file?: string; copies?: number }): Promise<void> {
  const until = async (found: () => unknown) => {
    while (!found()) await new Promise((resolve) => setTimeout(resolve, 5));
    return found();
  };
  const find = (selector: string) => document.querySelector(selector);
  (await until(() => find('.icon-menu'))).click();
  const field = await until(() => find('[type=file]'));
  for (let made = 0; made < copies; made++) {
    const before = find('.notice')?.textContent;
    find('.menu .row button').click();
    await until(() => find('.notice')?.textContent !== before || find('.notice')?.textContent.includes('No copy'));
  }
  if (file) {
    const picked = new DataTransfer();
    picked.items.add(new File([file], 'game.json'));
    field.files = picked.files;
    field.dispatchEvent(new Event('change'));
  } else find('dialog').close();
  await until(() => !find('dialog'));
}

/** To run in a page. The size of each stored game, in characters. */
export const storedSizes = (): number[] =>
  Object.entries(localStorage).flatMap(([key, text]) => (key.includes(':game:') ? key.length + text.length : []));
