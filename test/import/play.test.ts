import { expect, test } from 'vitest';
import { convert } from '../../compiler/edit/import/convert.ts';
import { printOf, Table } from '../support/table.ts';
import { notesOf, soundImportOf } from './support.ts';

const RULES = 'You have SKILL, STAMINA and LUCK, and will be told to Test your Luck.';
const bookOf = (first) => `${RULES}\n\n1\n\n${first}\n\n2\n\nDry land.\n\n3\n\nDeep water.`;
const importOf = (first, options?) => soundImportOf('a.txt', bookOf(first), options);
const firstOf = ({ story }) => story.slice(story.indexOf('## 1') + 6, story.indexOf('\n\n## 2'));

/** The hero has SKILL 7, STAMINA 14 and LUCK 7. */
const play = (first, dice) => new Table(importOf(first).graph, [1, 1, 1, 1, ...dice]).answer({ choice: 0 });

test.each([
  [[3, 4], 'Dry land.'],
  [[4, 4], 'Deep water.'],
])('a test of luck with %j leads to %j', (dice, place) => {
  const words =
    'The plank bends. Test your Luck. If you are Lucky, turn to 2. If you are Unlucky, lose 2 STAMINA points and turn to 3.';
  const game = play(words, dice);
  expect(game.open.filter((label) => /turn to/i.test(label))).toHaveLength(1);
  expect(game.choose('urn to').text).toContain(place);
});

test.each([
  ['A thorn. Lose 2 STAMINA points. Turn to 2.', 'stamina -= 2', 'Lose 2 STAMINA points'],
  ['You slip and lose one point of SKILL. Turn to 2.', 'skill -= 1', 'lose one point of SKILL'],
  ['Add 1 to your LUCK score and turn to 2.', 'luck += 1', 'Add 1 to your LUCK score'],
  ['It stings - reduce your STAMINA by\n1d6. Turn to 2.', 'stamina -= 1d6', 'reduce your STAMINA by 1d6'],
])('%j changes a score, in the author’s words', (words, change, kept) => {
  const result = importOf(words);
  expect(firstOf(result)).toContain(`:set[${change}]`);
  expect(printOf(result.graph, '1')).toContain(kept);
  expect(notesOf(result.notes, 'unconverted')).toEqual([]);
});

test.each([
  [
    'Eels!\nGIANT EEL   SKILL 6   STAMINA 8\nIf you win, turn to 2.',
    'Eels!\n\n::fight[GIANT EEL]{skill=6 stamina=8}\n\nIf you win, turn to :go[2].',
  ],
  [
    '**Pike** (Skill: 5, Stamina: 4)\n\nIf you defeat it, turn to 2. If you Escape, turn to 3.',
    '::fight[Pike]{skill=5 stamina=4}\n\n- won: Turn to :go[2].\n- escaped: Turn to :go[3].',
  ],
  [
    'Fight them together.\n\n      SKILL  STAMINA\nFirst RAT  5  3\nSecond RAT  4  2\n\nIf you win, turn to 2.',
    'Fight them together.\n\n::fight{together}\n\n| Foe | Skill | Stamina |\n| - | - | - |\n| First RAT | 5 | 3 |\n| Second RAT | 4 | 2 |\n\nIf you win, turn to :go[2].',
  ],
  [
    'Roll one die. If you roll 1 or 2, turn to 2. If you roll 3-6, turn to 3.',
    'Roll one die.\n\n::roll[1d6]{say=""}\n\n- 1-2: Turn to :go[2].\n- 3-6: Turn to :go[3].',
  ],
  [
    'Roll two dice. If the total is less than or equal to your SKILL, turn to 2; if it is greater, turn to 3.',
    'Roll two dice.\n\n::roll[2d6 <= skill]{say=""}\n\n- yes: Turn to :go[2].\n- no: Turn to :go[3].',
  ],
])('%j is played', (words, markdown) => {
  const result = importOf(words);
  expect([firstOf(result), notesOf(result.notes, 'unconverted')]).toEqual([markdown, []]);
});

test.each([
  'If you drank, you feel ill. Lose 2 STAMINA points. Turn to 2.',
  'The troll will lose 2 STAMINA points. Turn to 2.',
  'Lose 2 STAMINA points for each bite. Turn to 2.',
  'You may Test your Luck. If you are Lucky, turn to 2. If you are Unlucky, turn to 3.',
  'To wait, turn to 3. Test your Luck. If you are Lucky, turn to 2. If you are Unlucky, turn to 3.',
  'Roll one die. If you roll 1-3, turn to 2. If you roll 5-6, turn to 3.',
  'EEL SKILL 6 STAMINA 8\n\nAfter two rounds, turn to 2.',
  'EEL SKILL 6 STAMINA 8\nPIKE SKILL 5 STAMINA 4\n\nIf you win, turn to 2.',
  'If you have a net, turn to 2. If not, turn to 3.',
])('%j is not certain, so it stays text and is listed', (words) => {
  const { blocks, notes } = convert(bookOf(words), { file: 'a.txt' });
  expect(firstOf({ story: blocks.join('\n\n') })).not.toMatch(/:set|::/);
  expect(notesOf(notes, 'unconverted')[0]).toMatch(/^5 .* is kept as text/);
});

test('a line break parts two sentences', () => {
  const words = '*Test your Luck.*\\\nIf you are Lucky, turn to 2.\\\nIf you are Unlucky, turn to 3.';
  expect(convert(bookOf(words), { file: 'a.md' }).blocks).toContain(
    '*Test your Luck.*\n\n::test[luck]{say=""}\n\n- lucky: Turn to :go[2].\n- unlucky: Turn to :go[3].',
  );
});

test('a gate that is left open is said to be, at its own line', () => {
  const { notes } = importOf('A door.\n\nIt is shut.\nIf you have a key, turn to 2.');
  expect(notesOf(notes, 'unconverted')).toEqual([
    '8 "If you have a key, turn to 2." is kept as text. Its way is open to every player.',
  ]);
});

test('a book with other scores, or one imported with no rules, uses no library', () => {
  const words = 'Lose 2 STAMINA points. Turn to 2.';
  for (const { draft, story } of [importOf(words, { rules: false }), soundImportOf('a.txt', `1\n${words}\n\n2\nHome.`)])
    expect([draft.book.use, story.includes(':set')]).toEqual([undefined, false]);
});
