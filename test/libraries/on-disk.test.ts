import { EventEmitter, once } from 'node:events';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { runScenarios } from '../../compiler/analysis/scenarios/index.ts';
import { Workspace } from '../../compiler/core/workspace/workspace.ts';
import { numberBook } from '../../compiler/edit/number/number-book.ts';
import { renameSection } from '../../compiler/edit/rename/index.ts';
import { compileBook, compileFiles } from '../../compiler/index.ts';
import { watchBook } from '../../compiler/output/site/preview/watch.ts';
import { choose, edited, openOf, played, restored, told } from '../editions/support.ts';
import { contentsOf, folderOf, writeInto } from '../support/folders.ts';
import { filesOf, graphOf } from '../support/table.ts';
import { LIGHTS, lampsIn } from './support.ts';

const STORY = '## Cellar\n\n:light[lantern]\n\n::search[it]\n\n:go[Darkness]\n\n## Darkness\n\n::end';
const within = (folder: string, files) =>
  Object.fromEntries(Object.entries(files).map(([file, text]) => [`${folder}/${file}`, text]));
const bookUsing = (use: string) => filesOf(STORY, `use: [${use}]\n${LIGHTS}`);

it('a package gives the same graph wherever it is installed, and may use another', () => {
  const series = { 'library.yaml': 'name: series\nuse: [lamp-rules]' };
  const [near, far] = [
    folderOf({
      ...within('book', bookUsing('"@ann/series"')),
      ...within('book/node_modules/@ann/series', series),
      ...lampsIn('book/node_modules/lamp-rules'),
    }),
    folderOf({
      ...within('book', bookUsing('"@ann/series"')),
      ...within('node_modules/@ann/series', series),
      ...lampsIn('node_modules/@ann/series/node_modules/lamp-rules'),
    }),
  ].map((folder) => compileBook(join(folder, 'book')));
  expect(near.diagnostics).toEqual([]);
  expect(near.graph.sections.map(({ id }) => id)).toContain('lamps.searching');
  expect(far.graph).toEqual(near.graph);
});

it('number and rename leave a library alone', () => {
  const root = folderOf({ ...within('book', bookUsing('../lamps')), ...lampsIn('lamps') });
  const book = join(root, 'book');
  renameSection(book, 'cellar', 'vault');
  numberBook(book, {});
  expect(() => renameSection(book, 'lamps.oil', 'fuel')).toThrow('must keep it');
  expect(() => renameSection(book, 'darkness', 'night')).toThrow('must keep it');
  const { graph, diagnostics } = compileBook(book);
  expect(diagnostics).toEqual([]);
  expect(graph.sections.flatMap(({ id, number }) => (number ? [`${number} ${id}`] : []))).toEqual([
    '1 vault',
    '2 darkness',
  ]);
  expect(within('lamps', contentsOf(join(root, 'lamps')))).toEqual(lampsIn('lamps'));
});

it('dev hears of an edit to a library beside the book', async () => {
  const root = folderOf({ ...within('book', bookUsing('../lamps')), ...lampsIn('lamps') });
  const events = new EventEmitter();
  onTestFinished(watchBook(join(root, 'book'), () => events.emit('changed')));
  writeInto(root, { 'lamps/sections/more.md': '## More\n' });
  await expect(once(events, 'changed')).resolves.toEqual([]);
});

it('a kept workspace follows a library as it comes, changes and goes', () => {
  const workspace = new Workspace();
  for (const files of [
    { ...bookUsing(''), ...lampsIn('l') },
    { ...bookUsing('./l'), ...lampsIn('l') },
    { ...bookUsing('./l'), ...lampsIn('l', (text) => text.replace('[Light ', '[Kindle ')) },
    { ...bookUsing('./l'), ...lampsIn('l', (text) => text.replace('  light: {', '  kindle: {')) },
    { ...bookUsing(''), ...lampsIn('l') },
  ]) {
    workspace.setFiles(files);
    const { graph, diagnostics } = compileFiles(files);
    expect([workspace.graph(), workspace.diagnostics()]).toEqual([graph, diagnostics]);
  }
});

it('a scenario can try a part of a library that the story does not use', () => {
  const scenario = '- { name: Waits, start: lamps.trying-door(3), expect: [not result, oil == 3] }';
  const { results } = runScenarios({ ...bookUsing('./l'), ...lampsIn('l'), 'scenarios/a.yaml': scenario });
  expect(results.map(({ faults }) => faults)).toEqual([[]]);
});

describe('a game that is saved inside a library', () => {
  const MAIN = 'name: toll\ndirectives: { toll: gate }\nexports: [coins]\nstate: { coins: 5, paid: 0 }';
  const RULES = `## Gate

::says[Pay the toll]

\`\`\`rule
paid += 1
choose "Well?":
  option "Knock": note "It opens."
  option "Shout": note "It opens."
choose "How much?":
  option "One": coins -= 1
  option "Two": coins -= 2
return
\`\`\``;
  const edition = (main: string, rules: string, folder = 'toll') =>
    graphOf('## 1\n\n::toll\n\nThrough. :go[On]{to=1}', `id: t\nuse: [./${folder}]`, {
      [`${folder}/library.yaml`]: main,
      [`${folder}/sections/a.md`]: rules,
    });
  const game = played(edition(MAIN, RULES), 'Knock', 'Two', 'On', 'Knock');

  it.each([
    ['is moved', () => edition(MAIN, RULES, 'rules/toll'), 'toll.paid'],
    [
      'has new rules and values',
      () =>
        edition(
          edited(MAIN, ['paid: 0', 'paid: 0, tips: 0']),
          edited(
            RULES,
            ['paid += 1', 'tips += 1\nnote "Halt!"\npaid += 1'],
            ['::says[Pay the toll]', ':::says\nA gate.\n\nPay.\n:::'],
          ),
        ),
      'toll.paid',
    ],
    [
      'renames its section',
      () => edition(edited(MAIN, [' gate', ' bar']), edited(RULES, ['## Gate', '## Bar'])),
      'toll.paid',
    ],
    ['exports a value', () => edition(edited(MAIN, ['[coins]', '[coins, paid]']), RULES), 'paid'],
  ])('goes on from there when the library %s', (_, next, paid) => {
    const again = restored(game, next());
    expect([told(again), openOf(again)]).toEqual([[], ['One', 'Two']]);
    expect(choose(again, 'One').position.values).toMatchObject({ coins: 2, [paid]: 2 });
    expect(openOf(again)).toEqual([expect.stringContaining('On')]);
  });
});
