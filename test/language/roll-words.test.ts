import { describe, expect, test } from 'vitest';
import { compileBook, Game, plainText } from '../../compiler/index.ts';
import { entryText } from '../../compiler/output/text/journal.ts';
import { codesOf, graphOf, playOf, printOf } from '../support/table.ts';

const SHEET = `state:
  gold: 0
  luck: 9
  arrows: 6
  hour: 13
  night: { is: hour >= 14 }
  ada: 'new body(name: "Ada", aim: 3)'
  bear: 'new body(name: "the bear", aim: 1)'
  crew: { type: list of body, start: "[ada, bear]", words: { as: your companions } }
kinds:
  body: { name: { type: text }, aim: 0 }
rolls:
  shot: { label: Shot, takes: "archer: body, quarry: body" }
  stray: { label: Straying, words: { yes: You are lost., no: You keep the path. } }
`;
const LANDS = {
  'tables/lands.yaml': `title: Lands
dice: d6
columns: { name: text, lost: { type: number, label: Lost on }, sting: dice }
rows:
  - { key: fen, roll: 1-3, name: fen, lost: 8, sting: d6 + 1 }
  - { key: moor, roll: 4-6, name: moor, lost: 10, sting: d4 }`,
};

const rule = (code: string) => `\`\`\`rule aloud\n${code}\n\`\`\``;
const play = (text: string, dice: number[] = [], more = '') =>
  playOf(`## 1 The ford\n\n${text}\n\n::end\n\n${more}`, SHEET, dice, LANDS);
const told = (...game: Parameters<typeof play>) =>
  play(...game).journal.flatMap((entry) => (entry.kind === 'roll' ? [entryText(entry).slice('  · '.length)] : []));

describe('a roll that is shown', () => {
  test.each([
    ['::roll[d6]{into=n}', [2], 'The ford: d6 (2) = 2'],
    ['::roll[d6]\n\n- 1-3: Wet.\n- 4-6: Dry.', [2], 'The ford: d6 (2) = 2'],
    ['::roll[d6]{into=n for="How deep, at hour :show[hour]"}', [2], 'How deep, at hour 13: d6 (2) = 2'],
    ['::roll[2d6 <= luck]{into=n}', [3, 4], 'The ford: 2d6 (3, 4) = 7, which is 9 or less (your luck)'],
    ['::roll[2d6 * 10 + luck - 1]{into=n}', [3, 4], 'The ford: 2d6 × 10: 2d6 (3, 4) +9 (your luck) −1 = 78'],
    ['::roll[d8 - d6]{into=n}', [5, 2], 'The ford: d8 − d6: d8 (5), d6 (2) = 3'],
    ['::roll[d6 + 1]{into=gold}', [2], 'Gold: d6 (2) +1 = 3'],
    ['::roll{table=lands}', [5], 'Lands: d6 (5) = 5'],
    [':set[gold += (d6 + luck) * 2]', [4], 'Gold: (d6 + 9) × 2: d6 (4) = 26'],
    [rule('let harm = lands.fen.sting'), [4], 'Sting: d6 + 1: d6 (4) = 5'],
    [rule('let harm = d6 + 2 for "{ada} is stung"'), [4], 'Ada is stung: d6 + 2: d6 (4) = 6'],
    [rule('gold = lands.fen.sting * 2'), [4], 'Gold: (d6 + 1) × 2: d6 (4) = 10'],
    [rule('if d6 + 1 > 4: gold = 1'), [3], 'The ford: d6 + 1: d6 (3) = 4, which is not more than 4'],
    [rule('roll d6 as shot(ada, bear) for "{ada} shoots"'), [6], 'Ada shoots: d6 (6) = 6'],
    [
      rule('roll 2d6 >= lands.fen.lost as stray'),
      [3, 4],
      'Straying: 2d6 (3, 4) = 7, which is not 8 or more (fen). You keep the path.',
    ],
  ])('says what it is for, with its whole sum: %s', (text, dice, line) => {
    expect(told(text, dice).map((found) => found.replace(/\b1d/g, 'd'))).toEqual([line]);
  });

  test('says whom it concerns', () => {
    const labels = (...game: Parameters<typeof play>) => told(...game).map((line) => line.split(':')[0]);
    expect(labels(rule('for each one in crew: roll d6'), [1, 2])).toEqual(['The ford (Ada)', 'The ford (the bear)']);
    const volley = `## 2 Volley\n\n::takes[from: body, at: body]\n\n${rule('roll d6 as shot(at, from)\nroll d6 + at.aim\nroll d6\nreturn')}`;
    expect(labels('::call[2(ada, bear)]', [1, 2, 3], volley)).toEqual([
      'Shot (the bear, Ada)',
      'Volley (the bear)',
      'Volley (Ada, the bear)',
    ]);
    expect(
      labels('::call[2(none)]', [1], '## 2 Alone\n\n::takes[who: body]\n\n::roll[d6]{into=n}\n\n::return'),
    ).toEqual(['Alone']);
  });

  test('is named after the section that its total is given to, unless the call says otherwise', () => {
    const wounds = '## 2 Wounds\n\n::takes[n: number]\n\n::return';
    expect(told(rule('call 2(2d6 + 1)\ncall 2(2d6) for "The fall"'), [1, 2, 3, 4], wounds)).toEqual([
      'Wounds: 2d6 + 1: 2d6 (1, 2) = 4',
      'The fall: 2d6 (3, 4) = 7',
    ]);
  });

  test('is named after the option that led to it', () => {
    const game = play('::choose\n\n- :option[Jump]\n\n  ::roll[d6]{into=n}\n\n- :option[Wait]', [4]).choose('Jump');
    expect(game.journal.find(({ kind }) => kind === 'roll')).toMatchObject({ label: 'Jump', total: 4 });
  });

  test('keeps each side of a contest, and each part of a test, to its own dice', () => {
    expect(told('::roll[2d6 + luck > 2d6 + 7]{into=n}', [1, 2, 6, 6])).toEqual([
      'The ford: 2d6 (1, 2) +9 (your luck) = 12, which is not more than 19',
      'The ford: 2d6 + 7: 2d6 (6, 6) = 19',
    ]);
    const both = '::roll[2d6 >= 4 and 3d6 < 5]\n\n- yes: Over.\n- no: Under.';
    expect(told(both, [2, 2, 1, 1, 3])).toEqual([
      'The ford: 2d6 (2, 2) = 4, which is 4 or more',
      'The ford: 3d6 (1, 1, 3) = 5, which is not less than 5',
    ]);
    expect(play(both, [2, 2, 1, 1, 3]).text).toBe('Under.');
  });

  test('gives the sum of a starting value', () => {
    const [roll] = playOf('## 1\n\n::end', 'state: { purse: 2d6 * 10 + 5 }', [3, 4]).journal;
    expect(roll).toMatchObject({ label: 'Purse', sum: '2d6 × 10 + 5', total: 75 });
  });
});

describe('a roll that is asked for', () => {
  test('comes with its purpose, its modifiers and its score, and uses none of them up', () => {
    const game = play(rule('modify stray by -2 because "a map" once\nroll 2d6 + 1 >= lands.moor.lost as stray'));
    const modifiers = [
      { amount: 1, reason: '' },
      { amount: -2, reason: 'a map' },
    ];
    expect(game.request).toMatchObject({
      dice: { count: 2, sides: 6 },
      roll: { label: 'Straying', modifiers, against: { operator: '>=', value: 10 } },
    });
    expect(game.roll(6, 5).journal.filter(({ kind }) => kind === 'roll')).toMatchObject([{ modifiers, total: 10 }]);
  });

  test('is asked for a handful at a time, whatever the missing dice would do to the sum', () => {
    const game = play(':set[gold += d8 / (d6 - 1)]');
    expect(game.request).toMatchObject({ dice: { sides: 8 }, roll: { label: 'Gold' } });
    expect(game.roll(8).request).toMatchObject({ dice: { sides: 6 } });
    expect(game.roll(3).values.gold).toBe(4);
  });

  test('does not guess the other side of a contest', () => {
    const { request } = play('::roll[2d6 > 2d6 + 7]{into=n}');
    expect(request.kind === 'roll' && request.roll).toEqual(
      expect.not.objectContaining({ against: expect.anything() }),
    );
  });
});

describe('a preview', () => {
  const wait = (attributes: string) => `::choose\n\n- :option[Wait]{${attributes}} :set[hour += 1]\n- :option[Go]`;

  test('can allow for what its answer will change first', () => {
    const game = play(wait('preview="d6 <= if(night, 3, 2)" assuming="hour += 1"'));
    expect([game.options[0]?.preview?.chance, game.values.hour]).toEqual([3 / 6, 13]);
  });

  test.each(['assuming="hour += 1"', 'preview="d6 > 1" assuming="call 1"', 'preview="d6 > 1" assuming="night = true"'])(
    'refuses %s',
    (attributes) => expect(codesOf(`## 1\n\n${wait(attributes)}\n\n::end`, SHEET)).toEqual(['bad-directive']),
  );

  test('of waiting for the stalkers in The Fever Post counts the hour that the wait takes', () => {
    const { graph } = compileBook('examples/beasts');
    const chanceAt = (hour: number) => {
      const { request } = Game.start(graph, { seed: '1', section: 'p5', values: { hour, patience: 3 } });
      return request.options[0].preview.chance * 6;
    };
    // They attack on 2 or less, with 1 off the die from hour 14 to hour 23.
    expect([12, 13, 22, 23].map(chanceAt).map(Math.round)).toEqual([2, 3, 3, 2]);
  });
});

test('the journal keeps a question apart from its answer', () => {
  const game = play(
    rule('choose "Wade?":\n  option "Yes":\n  option "No":\nlet n = ask "How far?" number from 1 to 9'),
  );
  game.choose('No').answer({ number: 3 });
  const answers = game.journal.filter((entry) => entry.kind === 'answer');
  expect(answers.map(({ prompt = [], text }) => [plainText(prompt), plainText(text)])).toEqual([
    ['Wade?', 'No'],
    ['How far?', '3'],
  ]);
});

describe('numbers agree with their nouns', () => {
  test.each([
    [2, 'pig-man', '2 pig-men'],
    [2, 'woman', '2 women'],
    [2, 'talisman', '2 talismans'],
    [2, 'inch', '2 inches'],
    [1, 'inch', '1 inch'],
    [0, 'pony', '0 ponies'],
    [3, 'day', '3 days'],
    [3, 'box', '3 boxes'],
  ])('plural(%i, "%s")', (count, noun, words) => {
    expect(play(`:show[plural(${count}, "${noun}")]`).text).toBe(words);
  });

  test('in the report of a change, whether the 1 is written or rolled', () => {
    expect(play(':set[arrows -= d6]', [1]).text).toBe('Lose 1 arrow.');
    expect(play(':set[arrows -= 2]').text).toBe('Lose 2 arrows.');
    const purse = graphOf('## 1\n\n:set[gold -= 1]\n\n::end', 'state: { gold: { start: 3, label: Gold Pieces } }');
    expect(printOf(purse)).toContain('Lose 1 Gold Piece.');
  });

  test.each([
    ['any(crew)', 'If you have any companions:'],
    ['not any(crew)', 'If you have no companions:'],
  ])('in the test %s', (test, words) => {
    expect(printOf(graphOf(`## 1\n\n:::if[${test}]\nSo.\n:::\n\n::end`, SHEET))).toContain(words);
  });
});
