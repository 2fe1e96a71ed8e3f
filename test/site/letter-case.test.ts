import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { contentsOf, folderOf } from '../support/folders.ts';

const WRITE_EDITIONS = `
  import { writeSite } from './compiler/publish/output.ts';
  for (const files of JSON.parse(process.env.EDITIONS))
    writeSite(new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])), process.env.OUT);`;
const [{ text: script }] = buildSync({
  stdin: { contents: WRITE_EDITIONS, resolveDir: resolve('.') },
  bundle: true,
  platform: 'node',
  format: 'esm',
  write: false,
}).outputFiles;

describe.each([
  ['this disk', []],
  ['a case-blind disk', ['--import', pathToFileURL(resolve('test/support/case-blind-disk.js')).href]],
])("on %s, the site has the new edition's spelling", (_, flags) => {
  test.each([
    ['of a picture', { 'images/Ford.png': 'a' }, { 'images/ford.png': 'a' }],
    ['of one that was also redrawn', { 'images/Ford.png': 'a' }, { 'images/ford.png': 'b' }],
    [
      'of a folder',
      { 'images/Art/A.png': 'a', 'images/Art/b.png': 'b' },
      { 'images/art/a.png': 'a', 'images/art/c.png': 'c' },
    ],
  ])('%s', (_, first, second) => {
    const out = folderOf();
    const { stderr } = spawnSync(process.execPath, [...flags, '--input-type=module'], {
      input: script,
      encoding: 'utf8',
      env: { ...process.env, OUT: out, EDITIONS: JSON.stringify([first, second]) },
    });
    expect(stderr).toBe('');
    expect(contentsOf(out)).toEqual({ ...second, '.turnto-site.json': expect.not.stringMatching(/Art|Ford/) });
    expect(readdirSync(`${out}/images`)).not.toContain('Art');
  });
});
