import { expect, test } from 'vitest';
import { errorsOf, graphOf, playOf, printOf } from '../support/table.ts';

const YAML = `
sets: { art: [smithing, sailing, song] }
state: { learnt: { type: list of art }, n: 0 }
`;
const rule = (...lines) => `## 1\n\n\`\`\`rule\n${lines.join('\n')}\nend\n\`\`\`\n`;

test('a set is chosen from, and printed as its members', () => {
  const story = '## 1\n\n:do[learnt = ask "Which?" some of art from 2 to 2]\n\n::end\n';
  const game = playOf(story, YAML);
  expect(game.open).toEqual(['Smithing', 'Sailing', 'Song']);
  expect(game.answer({ choices: [0, 2] }).values.learnt).toEqual(['smithing', 'song']);
  expect(printOf(graphOf(story, YAML))).toContain('Choose 2 of smithing, sailing and song');
});

test.each([
  ['n = count(art)', { n: 3 }],
  ['for each one in art: learnt += one', { learnt: ['smithing', 'sailing', 'song'] }],
  ['learnt += pick(art)', { learnt: ['sailing'] }],
  ['learnt = art - sailing', { learnt: ['smithing', 'song'] }],
  ['learnt += art[3]', { learnt: ['song'] }],
  ['learnt += song; n = count(art where it not in learnt)', { n: 2 }],
  ['if song in art: n = 1', { n: 1 }],
])('%s', (line, values) => {
  expect(playOf(rule(line), YAML, [2]).values).toMatchObject(values);
});

test('a value may be named after its set', () => {
  const yaml = 'sets: { art: [smithing, song] }\nstate: { art: { type: art } }';
  expect(playOf(rule('art = last(art)'), yaml).values.art).toBe('song');
});

test('a misspelt set is suggested', () => {
  expect(errorsOf(rule('n = count(arts)'), YAML)[0].hint).toContain('art');
});
