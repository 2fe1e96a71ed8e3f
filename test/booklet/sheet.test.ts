import { expect, test } from 'vitest';
import { sheetPanels } from '../../compiler/output/booklet/sheet.ts';
import { Game } from '../../engine/game.ts';
import { plainText } from '../../engine/words.ts';
import { stakesOf } from '../../site/player/run-on.ts';
import { errorsOf, graphOf } from '../support/table.ts';

const END = '## 1\n\n::end';
const panelsOf = (yaml: string, more = {}) => sheetPanels(graphOf(END, yaml, more)).slice(0, -1);
const said = ({ label, note }) => `${label}: ${plainText(note)}`;

const ROLLED = `state:
  peak: { start: 2d4 + 3, label: Full vigour, hidden: true }
  vigour: { start: peak, min: 0, max: peak }
`;

test('a maximum that is rolled has a place in the box, with its dice', () => {
  const [box, another] = panelsOf(ROLLED)[0].boxes;
  expect([said(box.most), said(box), another]).toEqual([
    'Full vigour: Starts at 2d4 + 3.',
    'Vigour: Starts the same, and is never more.',
    undefined,
  ]);
});

test('a value that starts below its maximum says both', () => {
  const [box] = panelsOf(ROLLED.replace('start: peak', 'start: 2'))[0].boxes;
  expect([box.most.label, said(box)]).toEqual(['Full vigour', 'Vigour: Starts at 2. At most Full vigour.']);
});

test('a maximum that has a box of its own gets no second one', () => {
  const { boxes } = panelsOf(ROLLED.replace(', hidden: true', ''))[0];
  expect(boxes.map(({ label, most }) => [label, most])).toEqual([
    ['Full vigour', undefined],
    ['Vigour', undefined],
  ]);
});

const BAG = `sets: { thing: { oar: an oar, net: a net, awl: an awl } }
state:
  bag: { type: list of thing, start: "[oar, net]" }
`;

test.each([
  ['with no views', ''],
  ['as a list', 'views: [{ title: Bag, list: bag }]'],
])('the starting kit is written in, %s', (_, views) => {
  expect(panelsOf(BAG + views)).toEqual([
    { type: 'panel', title: 'Bag', form: 'items', items: ['an oar', 'a net', '', '', '', ''] },
  ]);
});

test('a list that is a figure says what it starts with', () => {
  const [{ boxes }] = panelsOf(`${BAG}views: [{ title: You, figures: [bag] }]`);
  expect(boxes.map(said)).toEqual(['Bag: Starts with an oar and a net.']);
});

test('the default sheet leaves a hidden list off paper, and any list off the screen', () => {
  expect(panelsOf(BAG.replace('start:', 'hidden: true, start:'))).toEqual([]);
  expect(graphOf(END, BAG).views).toEqual([]);
});

test("a kit of a table's rows fills its columns", () => {
  const table = 'columns: { name: text, weight: number }\nrows: [{ key: oar, name: an oar, weight: 3 }]';
  const yaml = `state: { bag: { type: list of gear, start: "[oar]" } }
views: [{ title: Bag, list: bag, lines: 2, columns: [name, weight] }]`;
  expect(panelsOf(yaml, { 'tables/gear.yaml': table })[0].rows).toEqual([
    ['an oar', '3'],
    ['', ''],
  ]);
});

test('ticks name every member, by the alphabet', () => {
  const [{ ticks }] = panelsOf(`${BAG}views: [{ title: Bag, list: bag, ticks: true }]`);
  expect(ticks.map(said)).toEqual(['A net: Starts ticked.', 'An awl: ', 'An oar: Starts ticked.']);
});

const DUEL = `kinds: { rival: { name: { type: text }, wind: 3 } }
state:
  breath: 5
  rivals: { type: list of rival, start: '[new rival(name: "Gull")]' }
views:
  - title: Duel
    sides: [{ title: You, figures: [breath] }, { title: Rivals, list: rivals }]
    columns: [name, wind]
    boxes: 4
    safe: breath > 2
`;

test("foes get boxes on paper, and the hero's side is on screen only", () => {
  expect(panelsOf(DUEL)).toEqual([
    { type: 'panel', title: 'Rivals', form: 'cards', count: 4, fields: ['Name', 'Wind'] },
  ]);
  const [{ sides }] = Game.start(graphOf(END, DUEL), { seed: 'a' }).sheet();
  expect(sides.map(({ rows }) => rows.flat().map(({ value }) => value))).toEqual([
    ['', 5],
    ['Gull', 3],
  ]);
});

test('the stakes of a fight stay the same while it is safe, and then change with each wound', () => {
  const rule = 'repeat:\n  choose "Again?" pause:\n    option "Yes" usual: breath -= 1\n    option "No": end';
  const game = Game.start(graphOf(`## 1\n\n\`\`\`rule\n${rule}\n\`\`\``, DUEL), { seed: 'a' });
  const stakes = [5, 4, 3, 2, 1].map(() => [stakesOf(game), game.answer({ choice: 0 })][0]);
  expect(stakes.map((one) => stakes.indexOf(one))).toEqual([0, 0, 0, 3, 4]);
});

test.each([
  ['views: [{ title: A, list: "[1]", ticks: true }]', /can be ticked/],
  ['views: [{ title: A, sides: [{ title: You }] }]', /either a list or figures/],
])('%s is an error', (yaml, message) => {
  expect(errorsOf(END, yaml).map((error) => error.message)).toEqual([expect.stringMatching(message)]);
});
