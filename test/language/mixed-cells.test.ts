import { expect, test } from 'vitest';
import { plainText } from '../../compiler/index.ts';
import { diagnosticsOf, graphOf, playOf } from '../support/table.ts';

const YAML = 'state: { life: 10 }';
const TABLES = {
  'tables/cuts.yaml': `dice: d4
columns: { harm: number or word }
rows:
  - { key: graze, roll: 1, harm: 1 }
  - { key: gash, roll: 2, harm: −3 }
  - { key: fatal, roll: 3, harm: K }
  - { key: fumble, roll: 4, harm: drop it }`,
  'tables/grid.yaml': 'across: { heads: [1, 2], type: number or word }\nrows: [{ key: 1, cells: [4, K] }]',
};
const rule = (...lines) =>
  `## 1\n\nThe end. :see{table=cuts} :see{table=grid}\n\n\`\`\`rule\nlet harm = cuts[d4].harm\n${lines.join('\n')}\nend\n\`\`\`\n`;
const found = (...lines) =>
  diagnosticsOf(rule(...lines, 'say "{life}"'), YAML, TABLES).map(
    ({ code, message, hint }) => `${code}: ${message} ${hint}`,
  );

test.each([
  [['if is_number(harm): life -= harm'], [9, 13, 10, 10]],
  [
    ['if harm == K: life = 0', 'else if "drop it" != harm: life -= harm'],
    [9, 13, 0, 10],
  ],
  [['if harm not in ["K", "drop it"]: life = harm * 2'], [2, -6, 10, 10]],
  [['life -= if(is_number(harm), harm, 5)'], [9, 13, 5, 5]],
  [['if harm == 1: life = 0'], [0, 10, 10, 10]],
  [['life = sum(cuts where is_number(it.harm), it.harm)'], [-2, -2, -2, -2]],
])('%j', (lines, lives) => {
  expect([1, 2, 3, 4].map((face) => playOf(rule(...lines), YAML, [face], TABLES).values.life)).toEqual(lives);
  expect(found(...lines)).toEqual([]);
});

test('a two-way table mixes them too, and both are shown and printed as they are', () => {
  const story = rule('say "{grid[1, 1]} {grid[1, 2]} {harm}"');
  expect(playOf(story, YAML, [4], TABLES).text).toBe('4 K drop it');
  const cuts = graphOf(story, YAML, TABLES).tables.find(({ id }) => id === 'cuts');
  expect(cuts.grid.rows.map((row) => plainText(row.at(-1)))).toEqual(['1', '−3', 'K', 'drop it']);
});

test('a word that is added up ends the game with an error that names it and its line', () => {
  const { request, values } = playOf(rule('life -= harm'), YAML, [3], TABLES);
  expect(request.ending).toMatchObject({
    outcome: 'error',
    message: expect.stringMatching(/story.md:7: “K” is a word/),
  });
  expect(values.life).toBe(10);
});

test.each([
  ['life -= harm', 'word-as-number: "harm" can be the word "K" or "drop it"'],
  ['if harm != "K": life -= harm', 'word-as-number: "harm" can be the word "drop it",'],
  ['if grid[1, d2] > 3: life = 1', 'word-as-number: "grid[1, d2]" can be the word "K"'],
  ['life -= cuts.fatal.harm', 'type-mismatch: "cuts.fatal.harm" is the word "K"'],
  ['if harm == "k": life = 0', 'unknown-name: No cell of this column is "k".'],
])('check reports %s', (line, words) => {
  expect(found(line)).toEqual([expect.stringContaining(words)]);
});

test('a word in a column of numbers suggests the type', () => {
  const tables = { 'tables/cuts.yaml': 'columns: { harm: number }\nrows: [{ key: a, harm: K }]' };
  expect(diagnosticsOf('## 1\n\n::table[cuts]\n\n::end\n', '', tables)[0].hint).toContain('"number or word"');
});
