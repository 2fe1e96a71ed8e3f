import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { COMMAND, folderOf, writeInto } from '../support/folders.ts';
import { BOOK } from './book.ts';
import { Editor, editorOn, STORY } from './editor.ts';
import { askAll, QUESTIONS, typeAtRandom } from './typing.ts';

const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 10 });
const small = (link: string) => `## 1\r\n\r\n🐉 :go[${link}]\r\n\r\n## 2\r\n\r\n::end\r\n`;

describe('the language server', () => {
  it('runs as a command, on standard input and output', async () => {
    const child = spawn(process.execPath, [COMMAND, 'lsp', '--stdio']);
    onTestFinished(() => void child.kill());
    const editor = new Editor(folderOf({ 'book.yaml': 'title: T', [STORY]: small('2') }), child.stdout, child.stdin);
    await editor.start();
    editor.write(STORY, small('𝔸'));
    await eventually(() => expect(editor.faults()).toContain('unknown-section 𝔸'));
    await editor.connection.sendRequest('shutdown');
    await editor.connection.sendNotification('exit');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  it('reports on unsaved text, and goes back to the disk when that is closed', async () => {
    const editor = await editorOn(BOOK);
    editor.write(STORY);
    await editor.settled();
    expect([...editor.diagnostics.values()].flat()).toEqual([]);
    editor.type(STORY, BOOK[STORY].indexOf('wit +='), 'out');
    await editor.settled();
    expect(editor.faults()).toEqual(['unknown-variable outwit']);
    editor.close(STORY);
    editor.write('scenarios/all.yaml', BOOK['scenarios/all.yaml'].replace('toll(1)', 'troll(1)'));
    await editor.settled();
    expect(editor.faults()).toEqual([]);
    expect(editor.faults('scenarios/all.yaml')).toEqual(['unknown-section troll']);
  });

  it('says nothing of the rest of the story while a directive is half typed', async () => {
    const text = '## 1\n\n:set[lit = true] Go to :go[2]{if="lit"} or :go[3].\n\n## 2\n\n::end\n\n## 3\n\n::end\n';
    const editor = await editorOn({ 'book.yaml': 'title: T\nstate: { lit: false }', [STORY]: text });
    editor.write(STORY);
    await editor.settled();
    for (const [whole, ...halves] of [
      [':go[3].', ':go[', ':go[]', ':go[33]', ':go[3]{if="', ':go[3]{if="li"}'],
      [':set[lit = true]', ':set[lit =', ':set[li = true]', ':set[]'],
    ])
      for (const half of halves) {
        editor.write(STORY, text.replace(whole, half));
        await editor.settled();
        expect(editor.faults(), half).toEqual([expect.stringMatching(/^(bad|unknown)-/)]);
        expect(editor.faults('book.yaml'), half).toEqual([]);
      }
    editor.write(STORY, text.replace(':go[3]', ':go[2]'));
    await editor.settled();
    expect(editor.faults()).toEqual(['unreachable-section ## 3']);
  });

  it('follows the disk, for each of several books, and keeps unsaved text', async () => {
    const [one, two] = [`one/${STORY}`, `shelf/two/${STORY}`];
    const editor = await editorOn({
      'one/book.yaml': 'title: One',
      [one]: small('2'),
      'shelf/two/book.yaml': 'title: Two',
      [two]: small('3'),
    });
    editor.write(one, small('2] :go[4'));
    await editor.settled();
    expect([editor.faults(one), editor.faults(two)[0]]).toEqual([['unknown-section 4'], 'unknown-section 3']);
    writeInto(editor.folder, { 'one/sections/more.md': '## 4\n\n:go[5]' });
    await eventually(() => expect(editor.faults('one/sections/more.md')).toEqual(['unknown-section 5']));
    expect(editor.faults(one)).toEqual([]);
    rmSync(join(editor.folder, 'shelf/two/book.yaml'));
    await eventually(() => expect(editor.faults(two)).toEqual([]));
  });

  it("follows unsaved text in a book's own library", async () => {
    const library = 'rules/library.yaml';
    const editor = await editorOn({
      'book/book.yaml': 'title: T\nuse: [../rules]',
      [`book/${STORY}`]: '## 1\n\n:set[oil += 1]\n\n::end',
      [library]: 'name: lamps\nexports: [oil]\nstate: { oil: 3 }',
    });
    const place = editor.at(':set[o‸il', `book/${STORY}`);
    expect(editor.shown(await editor.ask('definition', place))).toBe(`${library}: oil`);
    editor.write(library, 'name: lamps\nexports: [wax]\nstate: { wax: 3 }');
    await editor.settled();
    expect(editor.faults(`book/${STORY}`)).toEqual(['unknown-variable oil']);
  });

  it('is silent about Markdown that is in no book', async () => {
    const editor = await editorOn({ 'book/book.yaml': 'title: T', [`book/${STORY}`]: small('2') });
    for (const file of ['notes.md', STORY, 'book/README.md', 'book/sections/story.old.md'])
      expect(await askAll(editor, editor.write(file, small('‸9')))).toEqual(QUESTIONS.map(() => null));
    editor.tell('didOpen', {
      textDocument: { uri: 'untitled:1', languageId: 'markdown', version: 1, text: small('9') },
    });
    await editor.settled();
    expect([...editor.diagnostics.keys(), ...editor.logged]).toEqual([]);
  });

  it('answers whatever is typed, wherever the cursor is', () => typeAtRandom(3));
});
