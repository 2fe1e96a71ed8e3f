import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { renameSection } from '../../compiler/edit/rename/index.ts';
import { COMMAND, contentsOf, folderOf } from '../support/folders.ts';

const FAULTY_DISK = pathToFileURL(resolve('test/support/faulty-disk.js')).href;

const withFault = (fault, cwd, command) =>
  spawnSync(process.execPath, ['--import', FAULTY_DISK, COMMAND, ...command.split(' ')], {
    cwd,
    encoding: 'utf8',
    env: { ...process.env, DISK_FAULT: JSON.stringify(fault) },
  });

describe('rename', () => {
  const BOOK = {
    'book.yaml': 'title: Mill\n',
    'sections/a.md': '## Lane\n\nTurn to :go[mill].\n',
    'sections/deep/b.md': '## Mill\n\n::end\n',
  };
  const RENAMED = {
    'book.yaml': 'title: Mill\naliases:\n  mill: barn\n',
    'sections/a.md': '## Lane\n\nTurn to :go[barn].\n',
    'sections/deep/b.md': '## Mill {#barn}\n\n::end\n',
  };

  test.each([
    ['the disk is full', { call: 'writeFileSync', at: 3, code: 'ENOSPC' }],
    ['it or its folder is read-only', { call: 'writeFileSync', at: 2, code: 'EACCES' }],
    ['the disk is read-only', { call: 'renameSync', at: 3, code: 'EROFS' }],
  ])('changes nothing when %s', (reason, fault) => {
    const folder = folderOf(BOOK);
    const { status, stderr } = withFault(fault, folder, 'rename mill barn');
    expect([status, stderr]).toEqual([1, expect.stringContaining(`: ${reason}. Nothing has been changed.`)]);
    expect(contentsOf(folder)).toEqual(BOOK);
  });

  test.skipIf(process.platform === 'win32').each(['writeFileSync', 'renameSync'])(
    'is finished before it heeds a Ctrl+C that comes during %s',
    (call) => {
      const folder = folderOf(BOOK);
      expect(withFault({ call, at: 2, signal: 'SIGINT' }, folder, 'rename mill barn').signal).toBe('SIGINT');
      expect(contentsOf(folder)).toEqual(RENAMED);
    },
  );

  test.each([
    ['a file is locked for a moment', { call: 'renameSync', at: 2, times: 3, code: 'EBUSY' }],
    ['the disk has no hard links', { call: 'linkSync', at: 1, times: 3, code: 'EPERM' }],
  ])('goes through when %s', (_, fault) => {
    const folder = folderOf(BOOK);
    expect(withFault(fault, folder, 'rename mill barn').status).toBe(0);
    expect(contentsOf(folder)).toEqual(RENAMED);
  });

  test.skipIf(process.platform === 'win32')("keeps a file's permissions", () => {
    const folder = folderOf(BOOK);
    chmodSync(join(folder, 'book.yaml'), 0o600);
    renameSection(folder, 'mill', 'barn');
    expect(statSync(join(folder, 'book.yaml')).mode & 0o777).toBe(0o600);
  });
});

test.each([
  ['init new/book --pin github:me/turnto', { call: 'writeFileSync', at: 5, code: 'ENOSPC' }],
  ['init . --pin github:me/turnto', { call: 'renameSync', at: 9, code: 'EIO' }],
  ['import tale.txt --out new/book', { call: 'writeFileSync', at: 2, code: 'ENOSPC' }],
])('a failed "%s" leaves nothing, not even a folder', (command, fault) => {
  const files = { 'package.json': '{}', 'tale.txt': '1\n\nTurn to 2.\n\n2\n\nTurn to 3.\n\n3\n\nThe end.\n' };
  const folder = folderOf(files);
  expect(withFault(fault, folder, command).stderr).toContain('Nothing has been changed.');
  expect(readdirSync(folder).sort()).toEqual(Object.keys(files));
  expect(contentsOf(folder)).toEqual(files);
});
