import { describe, expect, test } from 'vitest';
import { numberBook } from '../../compiler/edit/number/number-book.ts';
import { renameSection } from '../../compiler/edit/rename/index.ts';
import { planRename } from '../../compiler/edit/rename/plan.ts';
import { compileBook } from '../../compiler/index.ts';
import { eachObject } from '../../engine/walk.ts';
import { contentsOf, folderOf } from '../support/folders.ts';

const bookOf = (link, heading) => ({
  'book.yaml': 'title: T\n',
  'sections/a.md': `## 1\n\n${link}\n`,
  'sections/river.md': `${heading}\n\nWet.\n\n::end\n`,
});

describe('rename 12 7 follows', () => {
  test.each([
    ['[Wade][in]\n\n[in]: #12', '[Wade][in]\n\n[in]: #7'],
    ['[Wade], or [wade].\n\n[wade]: <river.md#12>', '[Wade], or [wade].\n\n[wade]: <river.md#7>'],
    ['[Wade][12]\n\n[12]: 12', '[Wade][12]\n\n[12]: 7'],
    ['[Wade](river.md#12)', '[Wade](river.md#7)'],
    ['[Wade](12)', '[Wade](7)'],
    ['[[12]] %% [[12]] %% `[[12]]`', '[[7]] %% [[12]] %% `[[12]]`'],
    ['%% first %% [[ 12 | Wade ]]', '%% first %% [[ 7 | Wade ]]'],
    ['[[Wade->12]] [[12<-Swim]] [[river#12]]', '[[Wade->7]] [[7<-Swim]] [[river#7]]'],
    ['> - [[12|Wade]]', '> - [[7|Wade]]'],
    ['[Wade](#12-the-ford)', '[Wade](#7-the-ford)'],
    ['[Wade](river.md#12%20The%20ford)', '[Wade](river.md#7%20The%20ford)'],
    ['[[river#12 The ford|Wade]] :go[12 The ford]', '[[river#7 The ford|Wade]] :go[7 The ford]'],
    ['[[#12 The Ford]]', '[[#7 The ford]]'],
    ['[[river]] [Wade](river.md)', '[[river]] [Wade](river.md)'],
    ['[Turn to 12](#12) [[12|Allez au **12**.]]', '[Turn to 7](#7) [[7|Allez au **7**.]]'],
    ['[[See §12 now->12]] :go[To 12]{to=12}', '[[See §7 now->7]] :go[To 7]{to=7}'],
    ['[Pay 12 gold](#12) [Pay 1,12](#12) [Pay 12](#12)', '[Pay 12 gold](#7) [Pay 1,12](#7) [Pay 12](#7)'],
    [
      'Turn to [12], [12][] or [12][a].\n\n[12]: #12\n[a]: #12',
      'Turn to [7][12], [7][12] or [7][a].\n\n[12]: #7\n[a]: #7',
    ],
    [
      '[[12]] [Its page](12.html) [Not](https://a.example/12.html)',
      '[[7]] [Its page](7.html) [Not](https://a.example/12.html)',
    ],
  ])('%j', (before, after) => {
    expect(planRename(bookOf(before, '## 12 The ford'), '12', '7').files).toEqual({
      ...bookOf(after, '## 7 The ford'),
      'book.yaml': 'title: T\naliases:\n  12: 7\n',
    });
  });

  test('and lists the words that it changes, and those that may hold a count', () => {
    const folder = folderOf(bookOf('[[12|Knock 12 times]]\n[[12|Turn to 12]]', '## 12'));
    expect(renameSection(folder, '12', '7')).toMatch(/changes too, at sections\/a.md:4\.\n.* at sections\/a.md:3\.$/);
  });
});

test.each([
  ['12\n--', '12', '7', '7\n--'],
  ['12. The ford\n---', '12', 'wet', 'The ford {#wet}\n---'],
  ['## 2\n\nDry.\n12\n---', '12', 'wet', '## 2\n\nDry.\nWet\n---'],
  ['The Ford\n--------', 'the-ford', 'wet', 'The Ford {#wet}\n--------'],
  ['The Ford\n--------', 'the-ford', '7', '7 The Ford\n--------'],
  ['Ford {#dry}\n---', 'dry', 'wet', 'Ford {#wet}\n---'],
  ['   ## 12', '12', '7', '   ## 7'],
  ['##12', '12', '7', '##7'],
  ['##Ford', 'ford', '7', '##7 Ford'],
  ['##12 Ford', '12', 'wet', '##Ford {#wet}'],
  ['## Ford ##', 'ford', 'wet', '## Ford ## {#wet}'],
  ['## **12 The ford**', '12', 'wet', '## **The ford** {#wet}'],
  ['## **12** The ford', '12', 'wet', '## The ford {#wet}'],
  ['## Ford %% rework %%', 'ford', 'wet', '## Ford {#wet} %% rework %%'],
  ['## %% a %% 12%% b %%', '12', 'wet', '## %% a %% wet%% b %%'],
  ['## 12 %% a %% Ford', '12', '7', '## 7 %% a %% Ford'],
])('the heading %j, from %s to %s', (heading, old, fresh, expected) => {
  expect(planRename(bookOf(`[[${old}]]`, heading), old, fresh).files).toMatchObject({
    'sections/a.md': `## 1\n\n[[${fresh}]]\n`,
    'sections/river.md': `${expected}\n\nWet.\n\n::end\n`,
  });
});

test('a link to a heading whose words stay is left alone, and one that two would share becomes the id', () => {
  const kept = planRename(bookOf('[[river#The ford]]', '## The ford {#dry}'), 'dry', 'wet');
  expect([kept.files['sections/a.md'], kept.places]).toEqual(['## 1\n\n[[river#The ford]]\n', 0]);
  const shared = planRename(bookOf('[Go](#12-ford) [[ford]]', '## Ford\n\n::end\n\n## 12 Ford'), '12', 'wet');
  expect(shared.files['sections/a.md']).toBe('## 1\n\n[Go](#wet) [[ford]]\n');
});

test("an id that would capture a link to another section's file is refused", () => {
  const files = bookOf('[[river]] [[2]]', '## Ford\n\n::end\n\n## 2');
  expect(() => planRename(files, '2', 'river')).toThrow('nothing has been changed');
});

test('number reaches every form of link and heading, and touches no section', () => {
  const files = {
    'book.yaml': 'title: T\n',
    'numbers.yaml': 'pinned: { ford: 21, mill: 22, barn: 23, well: 24 }\n',
    'sections/a.md': '##Gate\n\n- [[Ford]]\n- [[b#Mill|Grind]]\n- [Rest][hay]\n- [Drink](c.md)\n\n[hay]: b.md#barn\n',
    'sections/b.md': 'Ford\n----\n\n::end\n\n## Mill %% rework %%\n\n::end\n\n%%\n## Cut\n%%\n\n##Barn\n\n::end\n',
    'sections/c.md': '## Well\n\n::end\n',
  };
  const folder = folderOf(files);
  numberBook(folder, {});
  expect(contentsOf(folder)).toEqual({ ...files, 'numbers.yaml': `${files['numbers.yaml']}numbers:\n  gate: 1\n` });
  const { graph, diagnostics } = compileBook(folder);
  expect(diagnostics).toEqual([]);
  const printed = [];
  eachObject(graph.sections[0].body, ({ type, to }) => {
    if (type === 'ref') printed.push(graph.sections.find(({ id }) => id === to).number);
  });
  expect(printed).toEqual(['21', '22', '23', '24']);
});
