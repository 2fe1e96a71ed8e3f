import { expect, test } from 'vitest';
import { compileFiles, Game, plainText } from '../../compiler/index.ts';
import { journalText } from '../../compiler/output/text/journal.ts';

const BOOK = `
title: Words
state:
  gold: 5
  sword: { start: 'new item(metal: "tin", edge: 4)' }
  club: { start: 'new item(metal: "lead", edge: 1)' }
kinds:
  item:
    metal: { type: text }
    edge: 0
    name: { is: '"{metal} weapon"' }
`;

function start(text) {
  const { graph, diagnostics } = compileFiles({ 'book.yaml': BOOK, 'sections/a.md': `## 1\n\n${text}\n\n::end\n` });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  const game = Game.start(graph, { seed: '1' });
  return { graph, game, heard: () => journalText(game.journal, graph) };
}

const rule = (code) => `\`\`\`rule\n${code}\n\`\`\``;

test('an entity is shown by a name that is derived', () => {
  expect(start('You hold a :show[sword].').heard()).toContain('You hold a tin weapon.');
});

test('an answer has small print, which the journal leaves out', () => {
  const { game, heard } = start(rule('let held = ask "Which?" one of [sword, club] detail "Edge {edge}"'));
  expect(game.request.options.map(({ detail }) => plainText(detail))).toEqual(['Edge 4', 'Edge 1']);
  game.answer({ choice: 1 });
  expect(heard()).toContain('> Lead weapon');
  expect(heard()).not.toContain('Edge');
});

test.each([':', '::'])('paper words %sset for print, and leaves the report on screen alone', (colons) => {
  const { graph, heard } = start(`${colons}set[gold -= 2]{paper="Rub out two coins."}`);
  expect(JSON.stringify(graph.sections)).toContain('Rub out two coins.');
  expect(heard()).toContain('Lose 2 gold.');
  expect(heard()).not.toContain('Rub out');
});

test('the score that a rule rolls against is not explained by the names of its locals', () => {
  const { game } = start(rule('let it_is = sword\nlet a = roll d6 <= it_is.edge\nlet b = roll d6 <= it_is.edge * 2'));
  const scores = game.journal.flatMap(({ against }) => (against ? [[against.value, against.reason]] : []));
  expect(scores).toEqual([
    [4, 'edge'],
    [8, ''],
  ]);
});
