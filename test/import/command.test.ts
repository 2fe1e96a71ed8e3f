import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importFile } from '../../compiler/edit/import/import-file.ts';
import { compileBook } from '../../compiler/index.ts';
import { contentsOf, folderOf, turnto } from '../support/folders.ts';

const STORY = '1\n\nA café. Turn to 2.\n\n2\n\nShut.';
const TABLE = 'd2,Sky\n1,Sun\n2,Rain';
const BOOK = { 'book/book.yaml': 'title: Mine', 'book/sections/a.md': '## 1\n\n::end' };

test('lists its notes by place, and leaves them in the book', () => {
  const folder = folderOf({ 'old book.txt': STORY });
  const { status, stdout } = turnto(folder, 'import', 'old book.txt', '--out', 'new');
  expect([status, stdout]).toEqual([0, expect.stringContaining('old book.txt:5  Section 2 has no way on')]);
  expect(contentsOf(folder)['new/import-notes.md']).toContain('Line 5: Section 2');
});

test.each([
  [undefined, 'A café.', Buffer.from(`\uFEFF${STORY}`, 'utf16le')],
  ['latin1', 'A café.', Buffer.from(STORY, 'latin1')],
  ['Windows-1251', 'A cafй.', Buffer.from(STORY, 'latin1')],
  ['shift_jis', 'A あ.', Buffer.from(STORY.replace('café', '\x82\xa0'), 'latin1')],
  ['windows-1251', 'A café.', Buffer.from(`\uFEFF${STORY}`)],
])('reads by the byte order mark, or else as --encoding %s', async (encoding, words, bytes) => {
  const folder = folderOf({ 'a.TXT': bytes });
  await importFile(join(folder, 'a.TXT'), join(folder, 'new'), { encoding });
  expect(JSON.stringify(compileBook(join(folder, 'new')).graph)).toContain(words);
});

test('never guesses an encoding', () => {
  const folder = folderOf({ 'a.txt': Buffer.from(STORY, 'latin1') });
  const run = (...flags) => turnto(folder, 'import', 'a.txt', '--out', 'new', ...flags);
  expect(run()).toMatchObject({ status: 1, stderr: expect.stringMatching(/Line 3 is not UTF-8.*--encoding/) });
  expect(run('--encoding', 'ansi')).toMatchObject({ status: 2, stderr: expect.stringContaining('no encoding "ansi"') });
  expect(Object.keys(contentsOf(folder))).toEqual(['a.txt']);
  expect(run('--encoding', 'windows-1252').status).toBe(0);
});

test('adds a table to a book, but never over one that is there', async () => {
  const folder = folderOf({ ...BOOK, 'sky.csv': TABLE });
  const run = () => importFile(join(folder, 'sky.csv'), join(folder, 'book'));
  expect((await run()).files).toEqual(['tables/sky.yaml']);
  const before = contentsOf(folder);
  await expect(run()).rejects.toThrow(/sky\.yaml\nNothing was written/);
  expect(contentsOf(folder)).toEqual(before);
});

test.each([
  ['a story into a book', 'a.txt', 'book', 'there is a book in that folder already'],
  ['a damaged Word file', 'a.docx', 'new', 'cannot be read as a Word document'],
  ['an empty file', 'empty.txt', 'new', 'It is empty'],
  ['--out that is a file', 'a.txt', 'a.txt', 'is a file'],
  ['a file that is not there', 'b.txt', 'new', 'There is no file'],
])('refuses %s, and writes nothing', async (_, file, out, message) => {
  const folder = folderOf({ ...BOOK, 'a.txt': STORY, 'a.docx': 'PK\x03\x04', 'empty.txt': '' });
  const before = contentsOf(folder);
  await expect(importFile(join(folder, file), join(folder, out))).rejects.toThrow(message);
  expect(contentsOf(folder)).toEqual(before);
});
