import { expect, test } from 'vitest';
import { compileFiles, Game } from '../../compiler/index.ts';

const ARMS = `
columns: { name: text, damage: dice, cost: number }
rows:
  - { key: sword, name: sword, damage: 2d4 + 1 }
  - { key: twig, name: twig }
`;

const compile = (text, state = '{}') =>
  compileFiles({
    'book.yaml': `title: Arms\nstate: ${state}`,
    'tables/arms.yaml': ARMS,
    'sections/a.md': `## 1\n\n${text}\n\n::end\n`,
  });

test('notation gives a column of dice as typed, and 0 for an empty cell, without rolling', () => {
  const { graph } = compile(':::each[arm in arms]\nA :show[arm] does :show[notation(arm.damage)].\n:::');
  const { journal } = Game.start(graph, { seed: '1' });
  const said = JSON.stringify(journal).replaceAll('","', '');
  expect(said).toContain('A sword does 2d4 + 1.');
  expect(said).toContain('A twig does 0.');
  expect(journal.filter(({ kind }) => kind === 'roll')).toEqual([]);
});

test('notation refuses anything but a column of dice', () => {
  const { diagnostics } = compile(':show[notation(arms.sword.cost)]');
  expect(diagnostics).toMatchObject([{ code: 'type-mismatch', message: 'This is not a column of dice.' }]);
});

test("a derived value's words name its arguments", () => {
  const state = `
  kit: { type: list of arms }
  has: { takes: "item: arms", is: item in kit, words: { yes: "you carry a {item}" } }
  worth: { takes: "item: arms", is: item.cost + count(kit), words: { as: "the price of a {item}" } }`;
  const printed = JSON.stringify(compile(':::if[has(sword)]\nIt is worth :show[worth(twig)].\n:::', state).graph);
  expect(printed).toContain('you carry a sword');
  expect(printed).toContain('the price of a twig');
});
