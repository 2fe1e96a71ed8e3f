import { describe, expect, it } from 'vitest';
import { Game, isQuestion, plainText } from '../../compiler/index.ts';
import { graphIn } from '../support/graphs.ts';
import { graphOf, playOf } from '../support/table.ts';

const STATE = `state:
  gold: 5
  fled: false
  breath: { start: 4, min: 0, at-min: grave }
  dread: { start: 0, max: 3, at-max: grave }
moments: { dusk: dusk }
menus: { deeds: deeds }`;

const ELSEWHERE = `
## Grave
::end[loss]

## Meadow
::end[win]

## Pit
::call[grave]
::return

## Ledge
::roll[d6]

- 1: ::end[loss]
- 2-6: ::return

## Errand
::go[purse]

## Purse
:set[gold += 1]
::return

## Gasp
:set[breath -= 2]
::return
`;

const rows = (last) => `dice: d2\nrows:\n  - { roll: 1, text: Nothing. }\n  - { roll: 2, ${last} }`;
const TABLES = { 'tables/omens.yaml': rows('go: grave'), 'tables/finds.yaml': rows('do: gold += 1') };

const pauses = (story) => {
  const { request } = playOf(`## 1\n${story}\n${ELSEWHERE}`, STATE, [], TABLES);
  expect(request.usual).toBeDefined();
  return !!request.pause;
};
const question = (other, usual = 'You wait.') =>
  `::choose[Well?]\n\n- :option[Wait]{usual} ${usual}\n- :option[Act]${other}\n\n`;
const ONWARD = 'Turn to :go[meadow].';
const rule = (...lines) => `\`\`\`rule\n${lines.join('\n')}\n\`\`\`\n`;

describe('a question with a usual answer', () => {
  it.each([
    ' ::end[win]',
    ' ::go[meadow]',
    ' ::todo',
    ' You could try :go[meadow].',
    ' ::call[pit]',
    ' ::call[ledge]',
    ' :do[end win]',
    ' :do[if gold > 2: go meadow]',
    ' ::roll{table=omens}',
    ' :set[breath = 0]',
    ' :set[breath -= 4]',
    ' :set[breath -= d6]',
    ' :set[dread += 3]',
    ' :call[gasp] :call[gasp]',
    ' :do[repeat 4 times: breath -= 1]',
  ])('is asked if the other answer is%s', (other) => {
    expect(pauses(question(other) + ONWARD)).toBe(true);
  });

  it.each([
    ' You whistle.',
    ' :set[gold -= 1]',
    ' ::call[errand]',
    ' ::roll{table=finds}',
    ' :set[breath -= 3]',
    ' :set[breath += 9]',
    ' :set[dread += 2]',
    ' ::call[gasp]',
    '{if="gold > 5"} ::end[win]',
  ])('answers itself if the other answer is%s', (other) => {
    expect(pauses(question(other) + ONWARD)).toBe(false);
    expect(pauses(`${question(other)}::end[win]`)).toBe(false);
  });

  it('is asked if the usual answer itself ends the game, unless there is no other', () => {
    expect(pauses(question(' You run.', '::end[loss]') + ONWARD)).toBe(true);
    expect(pauses(question('{if=fled} You run.', '::end[loss]') + ONWARD)).toBe(false);
  });

  it.each([
    ['links', 'Go :go[on]{to=meadow usual} or :go[down]{to=grave}.'],
    ['a trigger', `:::when[dusk]\n::end[loss]\n:::\n\n${question(' :do[announce dusk]')}${ONWARD}`],
    ['a menu item', rule('offer "Jump" in deeds: end loss', 'choose from deeds:', '  option "Wait" usual:', 'end win')],
    ['a flag that is then tested', `${question(' :set[fled = true]')}:::if[fled]\n::end[win]\n:::\n::end[loss]`],
    [
      'a flag that the next section tests',
      `${question(' :set[fled = true]')}::go[2]\n## 2\n${rule('if fled: end win', 'end loss')}`,
    ],
    [
      'a flag that the caller tests',
      `${rule('call 2', 'if fled: end win', 'end loss')}## 2\n${question(' :set[fled = true]')}::return`,
    ],
    ['a return that skips an ending', `::call[2]\n::end[win]\n## 2\n${question(' ::return')}::end[loss]`],
    [
      'a result',
      `::call[2]\n\n- yes: ::end[win]\n- no: ::end[loss]\n\n## 2\n::gives[flag]\n${question(' ::return[true]', '::return[false]')}`,
    ],
    ['a number', rule('let n = ask "How deep?" number from 0 to 3 usually 0', 'if n > 2: end loss', 'end win')],
    ['a section from a list', rule('let way = ask "Where?" one of [@grave, @meadow] usually @grave', 'go (way)')],
    [
      'a table of answers',
      rule('choose "Well?":', '  option "Wait" usual:', '  option "Act":', '    roll on omens', 'end win'),
    ],
    ['a cost', rule('let n = ask "How long?" number from 0 to 9 usually 0', 'breath -= n', 'end win')],
    ['a risk', rule('let n = ask "How high?" number from 0 to 3 usually 0', 'if n > 0: call ledge', 'end win')],
    [
      'a roll',
      rule('let n = ask "Help?" number from 0 to 3 usually 0', 'roll d6 + n:', '  1-3: end loss', '  4+: end win'),
    ],
    [
      'an argument',
      `${rule('let n = ask "How deep?" number from 0 to 3 usually 0', 'call 2(n)', 'end win')}## 2\n::takes[depth: number]\n${rule('if depth > 2: end loss', 'return')}`,
    ],
  ])('is asked where the game is settled by %s', (_, story) => {
    expect(pauses(story)).toBe(true);
  });

  it.each([
    [
      'a purchase',
      rule('let n = ask "How many?" number from 0 to 3 usually 0', 'gold -= n', 'if n > 0: say "Sold."', 'end win'),
    ],
    ['a shop', `::choose{repeat}\n\n- :option[Buy] :set[gold -= 1]\n- :option[Leave]{done usual}\n\n::go[meadow]`],
    [
      'a procedure that one answer cuts short',
      `::call[2]\n::end\n## 2\n${question(' ::return')}:set[gold += 1]\n::return`,
    ],
  ])('answers itself in %s', (_, story) => {
    expect(pauses(story)).toBe(false);
  });

  it("keeps its section's hash when another section makes it a decision", () => {
    const hashWith = (last) => graphOf(`## 1\n${question(' ::call[2]')}::end\n## 2\n${last}`).sections[0].hash;
    expect(hashWith('::end[loss]')).toBe(hashWith('::return'));
  });
});

it('a quiet day of Seventy Days takes two answers, with its hunt, meal and lodging', () => {
  const graph = graphIn('.');
  // A rider is not asked the way, or whether to make camp.
  const travel = graph.sections.find(({ id }) => id === 'r204').code;
  expect(JSON.stringify(travel.filter(({ op }) => op !== 'effect'))).not.toMatch(/"(pause|decisive)"/);
  let quiet = 0;
  for (let seed = 0; seed < 20; seed++) {
    const game = Game.start(graph, { seed: `${seed}` });
    const take = (wanted) => {
      game.answer({
        choice: game.request.options.findIndex(({ label, open }) => open && wanted.test(plainText(label))),
      });
      while (isQuestion(game.request) && game.request.usual && !game.request.pause) game.answer(game.request.usual);
    };
    take(/^Begin$/);
    const { length } = game.journal;
    if (plainText(game.request.prompt) !== 'What will you do today?') continue;
    take(/^Travel/);
    take(/./);
    if (game.journal.slice(length).some(({ kind }) => kind === 'section')) continue;
    quiet++;
    expect([game.position.values.day, plainText(game.request.prompt)]).toEqual([2, 'What will you do today?']);
  }
  expect(quiet).toBeGreaterThan(5);
});
