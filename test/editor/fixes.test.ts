import { describe, expect, it } from 'vitest';
import { fixBook } from '../../compiler/edit/fix-book.ts';
import { contentsOf, folderOf, turnto } from '../support/folders.ts';
import { editorOn, STORY } from './editor.ts';

const crlf = (text: string) => text.replaceAll('\n', '\r\n');
const story = (text: string) => crlf(`## 1\n\n${text}\n\nOn to :go[12].\n\n## 12\n\n::end\n`);

/** Takes the fix with this title at the caret, which must leave the book with no error. */
async function fixed(text: string, title: string, yaml = 'state:\n  gold: 3 # coins\n', more = {}) {
  const editor = await editorOn({ 'book.yaml': crlf(`title: 🐉\n${yaml}`), [STORY]: '', ...more });
  const { textDocument, position } = editor.write(STORY, story(text));
  const range = { start: position, end: position };
  const actions = await editor.ask('codeAction', { textDocument, range, context: { diagnostics: [] } });
  expect(actions.map((action) => action.title)).toContain(title);
  editor.apply(actions.find((action) => action.title === title).edit);
  await editor.settled();
  expect([...editor.diagnostics.values()].flat().filter(({ severity }) => severity === 1)).toEqual([]);
  return editor;
}

describe('quick fixes', () => {
  it.each([
    ['🐉 :set[g‸lod += 1]', 'Change to "gold"', '🐉 :set[gold += 1]'],
    ['🐉 :go[1‸22]', 'Change to "12"', '🐉 :go[12]'],
    ['🐉 :s‸ett[gold += 1]', 'Change to "set"', '🐉 :set[gold += 1]'],
    ['🐉 :go[12]{h‸iden}', 'Change to "hidden"', '🐉 :go[12]{hidden}'],
    ['🐉 Or turn to 1‸2.', 'Link it: :go[12]', '🐉 Or turn to :go[12].'],
    [
      '::r‸oll[2d6]\n\n* 3-5: 🐉\n* 8-11: Far,\n\n  and wide.',
      'Add rows for 2, 6-7, 12',
      '::roll[2d6]\n\n* 2: TODO\n* 3-5: 🐉\n* 6-7: TODO\n* 8-11: Far,\n\n  and wide.\n* 12: TODO',
    ],
    ['::r‸oll[d6 < gold]\n\n- yes: 🐉', 'Add a row for no', '::roll[d6 < gold]\n\n- yes: 🐉\n- no: TODO'],
    [
      '```rule\nr‸oll d6:\n  1-5:\n    gold = 1\n```',
      'Add a row for 6',
      '```rule\nroll d6:\n  1-5:\n    gold = 1\n  6: note "To be written."\n```',
    ],
  ])('mends %s', async (text, title, wanted) => {
    expect((await fixed(text, title)).textOf()).toBe(story(wanted.replaceAll('TODO', '::todo[write this outcome]')));
  });

  it.each([
    ['40', '40'],
    ['The Old Mill', 'The Old Mill'],
    ['old-mill', 'Old mill'],
    ['3 bears', '3 bears {#3-bears}'],
  ])('writes the missing section %s', async (typed, heading) => {
    const editor = await fixed(`🐉 :go[‸${typed}]`, `Write the section "${typed}"`);
    expect(editor.textOf()).toBe(story(`🐉 :go[${typed}]`) + crlf(`\n## ${heading}\n\n::todo[write this section]\n`));
  });

  it.each([
    [
      ':set[f‸ear += 1]',
      'state:\n    gold: 3 # coins\nlang: en\n',
      'state:\n    gold: 3 # coins\n    fear: 0\nlang: en\n',
    ],
    [':set[f‸ear = true]', 'state: { gold: 3 }\n', 'state: { gold: 3, fear: false }\n'],
    [':go[12]{if="f‸ear"}', '', 'state:\n  fear: false\n'],
    [':go[12]{if="f‸ear > 2"}', 'state:\nlang: en', 'state:\n  fear: 0\nlang: en'],
    [
      ':set[f‸ear = "bats"]',
      'state:\n  gold:\n    start: 3\n\n',
      'state:\n  gold:\n    start: 3\n  fear: { type: text }\n\n',
    ],
  ])('declares the value in %s', async (text, before, after) => {
    const editor = await fixed(`🐉 ${text}`, 'Declare the value "fear" in book.yaml', before);
    expect(editor.textOf('book.yaml')).toBe(crlf(`title: 🐉\n${after}`));
  });

  it("adds to a library's lists, and to a table", async () => {
    const yaml = 'use: [pack]\ncodewords: [heron]\n';
    const marked = await fixed(':mark[o‸tter]', `Add "otter" to the book's codewords`, yaml);
    expect(marked.textOf('book.yaml')).toContain('codewords: [heron, otter]');
    const taken = await fixed(':take[o‸ld_key]', `Add "old_key" to the book's items`, yaml);
    expect(taken.textOf('book.yaml')).toContain(crlf('items:\n  old_key: old key\n'));
    const table = 'dice: d6\nrows:\n  - roll: 1-6\n    text: 🐉\n';
    const rolled = await fixed('::roll{table=sky add=‸1}', 'Add a row for 7', '', { 'tables/sky.yaml': table });
    expect(rolled.textOf('tables/sky.yaml')).toBe(`${table}  - { roll: 7, text: "::todo[write this outcome]" }\n`);
  });
});

describe('check --fix', () => {
  const yaml = 'title: T\nstate: { gold: 3 }\n';

  it('applies what is certain, keeps each encoding, and leaves the rest', () => {
    const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');
    const folder = folderOf({
      'book.yaml': yaml,
      [STORY]: utf16(
        story('🐉 :Set[Gold += 1]\n\n- :go[012] {if=“gold > 1”}\n- :go[12]{if="gold > 1", hidden}\n- Turn to 12.'),
      ),
      'sections/z.md': '## 40\n\n:set[glod += 1]\n\n::end\n',
    });
    const { status, stdout, stderr } = turnto(folder, 'check', '--fix');
    expect(contentsOf(folder)[STORY]).toBe(
      utf16(
        story('🐉 :set[gold += 1]\n\n- :go[12]{if="gold > 1"}\n- :go[12]{if="gold > 1" hidden}\n- Turn to :go[12].'),
      ).toString('latin1'),
    );
    expect(stderr).toContain(`${STORY}:3  Gold → gold`);
    expect(stdout).toContain('There is no value "glod".');
    expect(status).toBe(1);
  });

  it('changes nothing if the fixes would break a sound book', () => {
    const folder = folderOf({
      'book.yaml': yaml,
      [STORY]: '## 1\n\nTurn to 2. Or :go[2].\n\n## 2\n\nTurn to 1.\n\n::end\n',
    });
    const before = contentsOf(folder);
    expect(() => fixBook(folder)).toThrow('nothing has been changed');
    expect(contentsOf(folder)).toEqual(before);
  });
});
