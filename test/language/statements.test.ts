import { describe, expect, it } from 'vitest';
import { lingeringOf, plainText } from '../../compiler/index.ts';
import { errorsOf, playOf } from '../support/table.ts';

const YAML = `state:
  n: 0
  log: { type: list of number }
  rested: { start: false, resets: dawn }
  double: { takes: "x: number", is: x * 2 }
  pets: { type: list of pet }
kinds:
  pet: { tags: [tame], name: { type: text }, size: { start: 1, min: 1, max: 9 }, big: { is: size > 3 } }
sets: { outcome: [won, lost] }
moments: { dawn: { label: dawn, unit: day }, gift: { takes: "amount: number" } }
rolls: { luck: Luck }
menus: { actions: the actions }`;

const TABLES = {
  'tables/beasts.yaml':
    'dice: d6\ncolumns: { name: text, size: number, bite: dice }\nrows:\n  - { key: wolf, roll: 1-4, name: wolf, size: 3, bite: d4 }\n  - { key: bear, roll: 5-6, name: bear, size: 5, bite: 2d4 }',
  'tables/loot.yaml': 'across: { heads: [1-3, 4-6], type: number }\nrows:\n  - { key: 5, cells: [2, 8] }',
};

const story = (lines: string, more = '') => `## 1\n\n\`\`\`rule\n${lines}\nend win\n\`\`\`\n\n${more}`;
const run = (lines: string, dice: number[] = [], more = '') => playOf(story(lines, more), YAML, dice, TABLES);
const logOf = (...args: Parameters<typeof run>) => {
  const table = run(...args);
  expect([table.outcome, table.dice]).toEqual(['win', []]);
  return table.values.log;
};
const PETS =
  'pets = [new pet(name: "Ash", size: 2, tame: true), new pet(name: "Bo", size: 5), new pet(from: beasts.wolf)]\n';
const DAYS = (count: number) => `\nrepeat ${count} times:\n  n += 1\n  announce dawn`;

describe('rule blocks', () => {
  it.each<[string, string, number[], number[]?]>([
    ['repeat', 'repeat 3 times:\n  n += 2\n  log += n', [2, 4, 6]],
    ['while, skip and stop', 'while true:\n  n += 1\n  if n == 2: skip\n  if n == 4: stop\n  log += n', [1, 3]],
    ['for each, over the list as it was', 'log = [1, 2]\nfor each x in log: log += x * 10', [1, 2, 10, 20]],
    ['else if', 'if n > 0: log += 1\nelse if n == 0: log += 2\nelse: log += 3', [2]],
    ['a roll with outcomes', 'roll 2d6 + 1:\n  3-7: log += 1\n  8+: log += 2', [2], [3, 4]],
    ['a derived value with an argument', 'log += double(21)', [42]],
    [
      'list functions',
      `${PETS}log = [count(pets where big), sum(pets, size), most(pets, size).size, least(pets, size).size]`,
      [1, 10, 5, 2],
    ],
    ['sorting', `${PETS}log = each(sorted(pets, size), size)`, [2, 3, 5]],
    ['a field within its bounds', `${PETS}pets[1].size += 20\nlog += pets[1].size`, [9]],
    ['a random pick', `${PETS}log += pick(pets).size`, [5], [2]],
    [
      'rows by key, by range and by roll',
      'let row = roll on beasts\nlog = [beasts.wolf.size, beasts[6].size, row.size]',
      [3, 5, 5],
      [5],
    ],
    ['a column of dice', 'log += beasts.bear.bite', [7], [3, 4]],
    ['a two-way table', 'log += loot[5, d6]', [8], [4]],
    ['a value that resets', 'rested = true\nannounce dawn\nlog += if(rested, 1, 0)', [0]],
    [
      'a trigger that keeps its locals',
      'for each x in [7, 8]:\n  when dawn once: log += x\nannounce dawn\nannounce dawn',
      [7, 8],
    ],
    ['a trigger with an argument', 'when gift if amount > 1: log += amount\nannounce gift(1)\nannounce gift(2)', [2]],
    ['after', `when dawn after 3 once: log += n${DAYS(5)}`, [3]],
    ['for', `when dawn for 2 dawn: log += n${DAYS(5)}`, [1, 2]],
    ['until a test', `when dawn until n > 3: log += n${DAYS(5)}`, [1, 2, 3]],
    ['cancel', `when dawn:\n  log += n\n  if n == 2: cancel${DAYS(5)}`, [1, 2]],
    ['always, which runs first', 'when dawn: log += 2\nannounce dawn\nalways when dawn: log += 1', [1, 2]],
    [
      'a modifier until a moment',
      'modify luck by 2 until dawn\nlog += roll d6 as luck\nannounce dawn\nlog += roll d6 as luck',
      [3, 1],
      [1, 1],
    ],
    ['a modifier used once', 'modify luck by 2 once\nlog += roll d6 as luck\nlog += roll d6 as luck', [3, 1], [1, 1]],
    ['a modifier met twice', 'repeat 2 times: modify luck by 2\nlog += modifiers(luck)', [2]],
  ])('%s', (_, lines, log, dice = []) => {
    expect(logOf(lines, dice)).toEqual(log);
  });

  it('pass arguments, with defaults, and take results', () => {
    const add = '## add\n\n::takes[a: number, b = 10]\n::gives[number]\n\n::return[a + b]';
    expect(logOf('log += call add(1)\nlog += call add(b: 2, a: 3)', [], add)).toEqual([11, 5]);
  });

  it('abandon a procedure from deep inside it', () => {
    const more =
      '## outer\n\n::gives[number]\n::call[inner]\n\n:set[log += 1]\n\n::return[1]\n\n## inner\n\n:::if[n == 0]\n::abandon[outer]{with=9}\n:::\n\n:set[n = 0]\n\n::return';
    expect(logOf('log += call outer', [], more)).toEqual([9]);
  });

  it('skip the prose above them, unless they are aloud', () => {
    const text = (opening: string) =>
      playOf(`## 1\n\nThe rule.\n\n\`\`\`${opening}\nnote "Done."\n\`\`\`\n\nAfter.\n\n::end`).text;
    expect(text('rule')).toMatch(/^ *· Done\..*\n\nAfter\.$/);
    expect(text('rule aloud')).toMatch(/^The rule\./);
  });

  it('show each modifier of a roll with its reason', () => {
    const game = run('modify luck by -1 because "mist"\nlet total = roll 2d6 as luck', [3, 4]);
    expect(game.journal.find(({ kind }) => kind === 'roll')).toMatchObject({
      label: 'Luck',
      modifiers: [{ amount: -1, reason: 'mist' }],
      total: 6,
    });
    expect(lingeringOf(game.book, game.position)).toEqual([{ label: 'mist', roll: 'Luck', amount: -1 }]);
  });
});

describe('questions', () => {
  it('ask for a number in a range', () => {
    const table = run('n = ask "How many?" number from 1 to 5 usually 9');
    expect(table.request).toMatchObject({ kind: 'number', min: 1, max: 5, usual: { number: 5 } });
    expect(() => table.answer({ number: 6 })).toThrow('from 1 to 5');
    expect(table.answer({ number: 4 }).values.n).toBe(4);
  });

  it('ask for one or several from a list, unless there is no choice', () => {
    const table = run(
      `${PETS}let one = ask "Who?" one of pets\nlet only = ask "Who?" one of pets where tame\nlet some = ask "Which?" some of pets from 2 to 2\nlog = [one.size, only.size] + each(some, size)`,
    );
    expect(table.open).toEqual(['Ash', 'Bo', 'Wolf']);
    expect(table.choose('Bo').answer({ choices: [0, 2] }).values.log).toEqual([5, 2, 2, 3]);
  });

  it('offer a menu that other sections add to', () => {
    const table = run(
      'offer "Drink" in actions once: n += 1\nchoose "What now?" from actions repeat:\n  option "Sleep" done: log += n',
    );
    expect(table.open).toEqual(['Drink', 'Sleep']);
    expect(table.choose('Drink').open).toEqual(['Sleep']);
    expect(table.choose('Sleep').values.log).toEqual([1]);
  });

  it('spend options for the game, until a moment, or for the visit', () => {
    const options = [
      '[A]{once}',
      '[B]{once=dawn}',
      '[C]{once=visit}',
      '[Wait]{done}',
      '[Sleep]{done} :do[announce dawn]',
    ]
      .map((option) => `- :option${option}`)
      .join('\n');
    const table = playOf(`## 1\n\n::choose{repeat}\n\n${options}\n\n::go[1]`, YAML).choose('A').choose('B').choose('C');
    expect(table.open).toEqual(['Wait', 'Sleep']);
    expect(table.options.map(({ why }) => plainText(why ?? []))[2]).toBe('You have tried that.');
    expect(table.choose('Wait').open).toEqual(['C', 'Wait', 'Sleep']);
    expect(table.choose('Sleep').open).toEqual(['B', 'C', 'Wait', 'Sleep']);
  });

  it('preview a chance exactly', () => {
    expect(run('choose:\n  option "Leap" preview "Lucky" 2d6 <= 4: n = 1').options[0]?.preview).toEqual({
      label: 'Lucky',
      chance: expect.closeTo(6 / 36, 12),
    });
  });

  it('take the result of a call with a list', () => {
    const book = (result: string) =>
      `## 1\n\n::call[2]\n\n- won: Hurrah.\n- Go on to :go[3].\n\n## 2\n\n::gives[outcome]\n::return[${result}]\n\n## 3\n\n::end`;
    expect(playOf(book('won'), YAML)).toMatchObject({ text: 'Hurrah.', open: ['Go on to 3.'] });
    expect(playOf(book('lost'), YAML).text).toBe('');
    expect(errorsOf(book('won').replace('- won', '- wno'), YAML)).toMatchObject([{ hint: 'Did you mean "won"?' }]);
  });
});

describe('changes in prose', () => {
  it.each([
    ['A purse. :set[n += d6] You go on.', 'A purse. Gain 4 n. You go on.'],
    ['A purse, so :set[n += d6].', 'A purse, so gain 4 n.'],
    ['You find a purse :set[n += d6] and go on.', 'You find a purse (gain 4 n) and go on.'],
    ['A purse. :set[n += d6]{say="It is heavy."} You go on.', 'A purse. It is heavy. You go on.'],
    ['A purse. :set[n += d6]{say=""} You have :show[n].', 'A purse. You have 4.'],
  ])('%s', (text, played) => {
    expect(playOf(`## 1\n\n${text}\n\n::end`, YAML, [4]).text.replace(/ +/g, ' ')).toBe(played);
  });
});

describe('faults in rules', () => {
  it.each([
    ['stop', 'bad-rule'],
    ['cancel', 'bad-rule'],
    ['double(2) = 3', 'bad-expression'],
    ['rested += 1', 'type-mismatch'],
    ['let n = 1', 'duplicate-name'],
    ['let x = []', 'type-mismatch'],
    ['let x = 1 +\nn = x', 'bad-rule'],
    ['announce dusk', 'unknown-name'],
    ['announce gift', 'bad-arguments'],
    ['always when dawn once: n = 1', 'bad-rule'],
    ['modify luck by d6', 'bad-expression'],
    ['n = loot[4, 1]', 'unknown-name'],
    ['n = loot[5, d8]', 'table-gap'],
    ['roll on beasts + 1', 'table-gap'],
    ['roll on loot', 'type-mismatch'],
    ['n = first(pets).sise', 'unknown-variable'],
    ['if n > 0: let x = 1\nn = x', 'unknown-variable'],
  ])('%s', (lines, code) => {
    expect(errorsOf(story(lines), YAML, TABLES).map((fault) => fault.code)).toEqual([code]);
  });

  it('refuse a directive that a rule block would skip', () => {
    expect(errorsOf('## 1\n\n:set[n += 1]\n\n```rule\nend\n```', YAML)).toMatchObject([
      { code: 'bad-directive', line: 3 },
    ]);
  });

  it('end a game that fails in play with the place of the fault', () => {
    expect(run('n = 1 / n').request).toMatchObject({
      ending: { outcome: 'error', message: 'sections/story.md:4: A number is divided by zero.' },
    });
  });
});
