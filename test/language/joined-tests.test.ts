import { expect, test } from 'vitest';
import { graphOf, printOf, Table } from '../support/table.ts';

function previewed(test) {
  const story = `## 1\n\n::choose\n\n- :option[Leap]{preview="${test}"}\n- :option[Stay]\n\n::end\n`;
  return new Table(graphOf(story, 'state:\n  n: 0\n')).options[0].preview.chance;
}

test.each([
  ['d6 >= 4 or d6 >= 5', 1 - (3 / 6) * (4 / 6)],
  ['d6 >= 4 and d6 >= 5', (3 / 6) * (2 / 6)],
  ['d6 == 1 or (n == 0 and (2d6 >= 11 or d6 == 6))', 1 - (5 / 6) * (33 / 36) * (5 / 6)],
  ['n > 0 and d6 / n > 1', 0],
  ['n == 0 or d6 / n > 1', 1],
])('the chance of %s', (test, chance) => {
  expect(previewed(test)).toBeCloseTo(chance, 12);
});

test('a field’s words agree with "you"', () => {
  const yaml = `state:
  hero: { start: new person(), words: { as: you } }
kinds:
  person:
    hurt: { start: false, words: { yes: "{who} is hurt" } }
`;
  expect(printOf(graphOf('## 1\n\n:::if[hero.hurt]\nOuch.\n:::\n\n::end\n', yaml))).toContain('If you are hurt');
});
