import { describe, expect, it } from 'vitest';
import { solveExactly } from '../../compiler/analysis/solve/exact.ts';
import { graphOf } from '../support/table.ts';

const BOOK = `kinds:
  dog: { name: { type: text }, age: 1 }
  ghost: { name: { is: '"ghost {12 / heirs}"' } }
state: { pet: { type: dog }, heirs: 0, score: 0, shade: new ghost() }
rolls: { luck: luck }`;

// One game in three has a pet, and an heir. The link keeps what follows in a state of its own.
const OPENING =
  '## 1\n::roll[d3]\n\n- 1: :set[pet = new dog(name: "Rex"); heirs = 1]\n- 2-3: Nothing.\n\n:go[2]\n## 2\n';
const rule = (code) => `\`\`\`rule\n${code}\nend win\n\`\`\``;
const TABLES = { 'tables/news.yaml': 'dice: d2\nrows: [{ roll: 1-2, text: "Each gets :show[12 / heirs]." }]' };

describe('solve', () => {
  it.each([
    'You pat :show[pet.name].\n::end[win]',
    'Each gets :show[12 / heirs].\n::end[win]',
    'It is :show[shade].\n::end[win]',
    '::roll{table=news}\n::end[win]',
    ':set[score += 1]{say="Each gets :show[12 / heirs]."}\n::end[win]',
    ':go[Call :show[pet.name]]{to=3}\n## 3\n::end[win]',
    ':go[On]{to=3 preview="d6 > pet.age"}\n## 3\n::end[win]',
    rule('note "Each gets {12 / heirs}."'),
    rule('heading "{pet.name}"'),
    rule('choose "Feed {pet.name}?":\n  option "Yes":\n  option "No":'),
    rule('choose "Well?":\n  option "Yes" if score > 0 why "{pet.name} growls.":\n  option "No":'),
    rule('let n = ask "Which?" one of [1, 2] detail "{it / heirs}"'),
    rule('modify luck by 1 because "{pet.name}"\nlet n = roll d6 as luck'),
  ])('counts a failure in what is only shown: %s', (text) => {
    const { win, faults } = solveExactly(graphOf(OPENING + text, BOOK, TABLES));
    expect(win).toBeCloseTo(1 / 3, 9);
    expect(faults).toMatchObject([{ outcome: 'error', section: '2' }]);
  });

  it('finds no failure where every game has set the value that is shown', () => {
    const story = '## 1\n:set[heirs = d3]\n:go[2]\n## 2\nEach gets :show[12 / heirs].\n::end[win]';
    expect(solveExactly(graphOf(story, 'state: { heirs: 0 }'))).toMatchObject({ win: 1, faults: [] });
  });

  it('still forgets a score that cannot fail to be shown', () => {
    const story = '## 1\n:set[score = d100]\n:go[2]\n## 2\nYou score :show[score * 10 / 3].\n::end[win]';
    expect(solveExactly(graphOf(story, 'state: { score: 0 }')).states).toBe(1);
  });
});
