import { describe, expect, it } from 'vitest';
import { loadBook } from '../../compiler/host/load-book.ts';
import { bundle } from '../../compiler/output/site/bundle.ts';
import { onlyFeaturesOf } from '../../compiler/output/site/features.ts';
import { wordsOf } from '../../engine/book-words.ts';
import { Game, isQuestion, Random, randomAnswer } from '../../engine/index.ts';
import type { Graph } from '../../schema/graph.ts';
import { wordsToSend } from '../../site/edition/words.ts';
import { graphOf } from '../support/table.ts';

async function engineFor(graph: Graph) {
  const files = new Map();
  const options = { entryPoints: ['engine/game.ts'], globalName: 'engine', plugins: [onlyFeaturesOf(graph)] };
  const path = await bundle(options, files);
  return Buffer.from(files.get(path)).toString();
}

function played(Engine: typeof Game, graph: Graph, seed: string) {
  const game = Engine.start(graph, { seed });
  const random = new Random(seed);
  const shown = [];
  while (isQuestion(game.request) && shown.length < 40) {
    shown.push([game.request, game.sheet()]);
    game.answer(randomAnswer(game.request, random));
  }
  return [shown, game.journal, game.position];
}

describe("a site's player", () => {
  it('has the code for a feature only if the book uses it', async () => {
    const message = 'refusedNumber';
    const asking = '## 1\n\n:do[let n = ask "How many?" number from 1 to 3]\n\n::end';
    expect(await engineFor(graphOf(asking))).toContain(message);
    expect(await engineFor(graphOf('## 1\n\n::end'))).not.toContain(message);
  });

  it.each(['test/format/toll-bridge', 'test/language/vale', 'templates/story'])(
    'plays %s as the whole engine does',
    async (folder) => {
      const graph = loadBook(folder);
      const trimmed = new Function(`${await engineFor(graph)}; return engine.Game`)();
      for (const seed of ['a', 'b', 'c'])
        expect(played(trimmed, { ...graph, words: wordsToSend(graph, wordsOf(graph)) }, seed)).toEqual(
          played(Game, graph, seed),
        );
    },
  );
});
