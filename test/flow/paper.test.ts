import { describe, expect, it } from 'vitest';
import { diagnosticsOf, graphOf, printOf } from '../support/table.ts';

const BOOK = `ignore: [unreachable-section, unused-value, unused-table, never-set]
state: { luck: d6, purse: 0 }`;
const ELSEWHERE = '\n\n## 7\n::end[win]\n\n## 8\n::end[loss]\n\n## 9\nRest a while.\n::return\n';

const rule = (code) => `\n\n\`\`\`rule\n${code}\n\`\`\``;
const block = (name, text) => `\n\n:::${name}\n${text}\n:::\n\n`;
const table = (row, more = '') => ({
  'tables/t.yaml': `${more}\ndice: d2\nrows:\n  - { roll: 1, go: 7 }\n  - { roll: 2, ${row} }`,
});

const faultsOf = (text, more) =>
  diagnosticsOf(`## 1\n${text}${ELSEWHERE}`, BOOK, more).map(({ code, message }) => `${code}: ${message}`);

describe('a reader of the booklet', () => {
  it.each([
    [block('screen', 'Fog. :go[7]'), 'a heading with no words'],
    ['::go[7]{say=""}', 'a heading with no words'],
    ['::end{say=""}', 'a heading with no words'],
    [`Fog.${block('screen', ':go[7]')}`, 'only for the screen'],
    [`Fog.${block('screen', '::go[7]')}`, 'only for the screen'],
    [`Fog.${block('screen', '::end[loss]')}`, 'only for the screen'],
    [`Fog. See :see[9].${block('screen', ':go[7]')}${block('paper', 'Put the book down.')}`, 'only for the screen'],
    [`:go[7]{if="luck > 3"}${block('screen', ':go[8]')}`, 'only for the screen'],
    [`::roll[d2]\n\n- 1: :go[7]\n- 2: Fog.\n\n  :::screen\n  :go[8]\n  :::`, 'only for the screen'],
    [`:::if[luck > 3]\n:go[7]\n::else${block('screen', ':go[8]')}:::`, 'only for the screen'],
    ['Fog.\n::go[7]{say=""}', 'turn to "7"'],
    ['You have 7 coins.\n::go[7]{say="Run!"}', 'turn to "7"'],
    ['Fog. :do[go 7]{say=""}', 'turn to "7"'],
    ['Fog.\n::do[purse += 1; go 7]{paper="Take a coin."}', 'turn to "7"'],
    ['Fog.\n::call[7]{say=""}', 'turn to "7"'],
    ['::roll[d2]\n\n- 1: ::go[7]\n- 2: ::go[7]{say=""}', 'turn to "7"'],
    [`${block('if[luck > 3]', '::go[8]{say=""}')}:go[7]`, 'turn to "8"'],
    ['::choose\n\n- :option[Run] ::go[7]\n- :option[Hide] ::go[8]{say=""}', 'turn to "8"'],
    ['::roll[d2]\n\n- 1: ::go[7]\n- 2: ::end[loss]{say=""}', 'does not say where it leads'],
    [`Take a coin.${rule('purse += 1\ngo 7')}`, 'turn to "7"'],
    [`If lucky, turn to :see[7].${rule('if luck > 3: go 7\ngo 8')}`, 'turn to "8"'],
    [`The gate swings.${rule('end win')}`, 'the game ends here'],
    [`::call[2]\n:go[7]\n## 2\nTest your luck.${rule('if luck < 2: go 8\nreturn')}`, 'turn to "8"'],
  ])('is stranded by %j', (text, fault) => {
    expect(faultsOf(text)).toEqual([expect.stringMatching(`^paper-dead-end: On paper.*${fault}`)]);
  });

  it.each([
    `Fog.${block('screen', ':go[7]')}${block('paper', 'Turn to :go[8].')}`,
    `Fog.${block('paper', 'Turn to :see[8].')}${block('screen', '::go[7]')}`,
    `Fog.${block('screen', '::end[loss]')}${block('paper', '::end')}`,
    `:go[7]${block('screen', ':go[8]')}`,
    `${block('screen', ':go[8]')}:go[7]{if="luck > 3"}\n\n:go[7]{if="luck <= 3"}`,
    'Turn to :see[7].\n::go[7]{say=""}',
    '::go[7]{say="Run to :see[7]."}',
    ':go[7]{do="purse += 1" say=""}',
    'The answer is the days in a week. :go[7]{secret}\n\n:go[8]',
    'And so to bed.\n::end{say=""}',
    '::roll[d2]\n\n- 1: ::go[7]\n- 2: It is all over. ::end[loss]{say=""}',
    `If lucky, turn to :see[7]; if not, to :see[8].${rule('if luck > 3: go 7\ngo 8')}`,
    `You have won.${rule('end win')}`,
    `The gate swings.${block('paper', '::end[win]')}${rule('end win')}`,
    `::call[2]\n:go[7]\n## 2\nTake a coin, and rest.${rule('purse += 1\ngo 9')}`,
  ])('can go on from %j', (text) => {
    expect(faultsOf(text)).toEqual([]);
  });

  it('is followed once round a rule that repeats for ever', () => {
    expect(faultsOf(`Row.${rule('repeat: purse += 1')}`)).toEqual([expect.stringMatching(/^no-way-out/)]);
  });

  it('is told the steps of a section that is only a rule block', () => {
    const forked = rule('if d6 > 3: go 7\ngo 8');
    expect(faultsOf(forked)).toEqual([]);
    expect(printOf(graphOf(`## 1${forked}${ELSEWHERE}`, BOOK))).toMatch(
      /If 1d6 is more than 3:\s+Turn to 7\.\s+Turn to 8\./s,
    );
    const text = rule('purse += 2\ngo 7');
    expect(faultsOf(text)).toEqual([]);
    expect(printOf(graphOf(`## 1${text}${ELSEWHERE}`, BOOK))).toMatch(/Gain 2 purse\.\s+Turn to 7\./);
  });

  it.each([
    ['::roll{table=t}', table('go: 8, say: ""'), 'row "2" does not tell the reader to turn to "8"'],
    ['::roll{table=t}', table('go: 8, say: Flee.'), 'row "2" does not tell the reader to turn to "8"'],
    ['::roll{table=t}', table('do: end loss, say: ""'), 'row "2" does not tell the reader that the game ends'],
    ['::roll{table=t}', table('go: 8', 'hidden: true'), 'no table "t"'],
    ['Fog.\n::roll{table=t say=""}', table('go: 8'), 'nothing sends the reader to the table'],
    [`Fog.${rule('roll on t')}`, table('go: 8'), 'nothing sends the reader to the table'],
  ])('is stranded by a table: %j, %j', (text, more, fault) => {
    expect(faultsOf(text, more)).toEqual([expect.stringMatching(`^paper-dead-end: .*${fault}`)]);
  });

  it('can go on from a table whose wording names the way', () => {
    expect(faultsOf('::roll{table=t}', table('go: 8, say: "Flee to :see[8]."'))).toEqual([]);
    expect(faultsOf(`Roll on :see{table=t}.${rule('roll on t')}`, table('go: 8'))).toEqual([]);
  });
});
