import { lstatSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contentsOf, folderOf, turnto } from '../support/folders.ts';
import { filesOf } from '../support/table.ts';

test.each([
  'compile --out',
  'graph --out',
  'graph --format json --out',
  'playtest --runs 2 --out',
  'playtest --runs 2 --report',
])('%s replaces its own file, and no other', (command) => {
  const folder = folderOf(filesOf('## 1\n\n::end', '', { 'notes.json': '{"mine": true}' }));
  const run = (file) => turnto(folder, ...command.split(' '), file);
  expect([run('made/file').status, run('made/file').status]).toEqual([0, 0]);
  const before = contentsOf(folder);
  expect(run('notes.json')).toMatchObject({ status: 1, stderr: expect.stringContaining('turnto did not write it') });
  expect(contentsOf(folder)).toEqual(before);
});

test('--out writes through a link, and leaves the link', () => {
  const folder = folderOf(filesOf('## 1\n\n::end', '', { 'real.json': '' }));
  symlinkSync('real.json', join(folder, 'link.json'));
  expect(turnto(folder, 'compile', '--out', 'link.json').status).toBe(0);
  expect(lstatSync(join(folder, 'link.json')).isSymbolicLink()).toBe(true);
  expect(JSON.parse(contentsOf(folder)['real.json'] as string)).toMatchObject({ start: '1' });
});
