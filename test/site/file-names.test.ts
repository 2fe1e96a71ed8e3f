import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { compileBook } from '../../compiler/index.ts';
import { COMMAND, contentsOf, folderOf } from '../support/folders.ts';
import { filesOf } from '../support/table.ts';
import { siteOf } from './books.ts';

const WRITE_EDITIONS = `
  import { writeSite } from './compiler/output/site/output.ts';
  for (const files of JSON.parse(process.env.EDITIONS))
    writeSite(new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])), process.env.OUT);`;
const [{ text: script }] = buildSync({
  stdin: { contents: WRITE_EDITIONS, resolveDir: resolve('.') },
  bundle: true,
  platform: 'node',
  format: 'esm',
  write: false,
}).outputFiles;

const DISKS = [
  ['this disk', []],
  ['a case-blind disk', ['--import', pathToFileURL(resolve('test/support/case-blind-disk.js')).href]],
];

describe.each(DISKS)("on %s, the site has the new edition's spelling", (_, flags) => {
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

describe('a name in the book', () => {
  const ART = { 'Art/Ford.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>', 'Look.css': '', 'Rune.ttf': '' };
  const MISSPELT = filesOf(
    '## 1\n\n![A](art/Ford.svg) [B](Art/ford.svg)\n\n::end',
    'cover: { image: Art/FORD.svg, alt: C }\nsite: { stylesheet: look.css }\nprint: { fonts: [rune.ttf] }',
  );

  test.each(DISKS)('must have its letter case on %s', (_, flags) => {
    const folder = folderOf({ ...MISSPELT, ...ART });
    const { stdout } = spawnSync(process.execPath, [...flags, COMMAND, 'check', folder, '--format', 'json']);
    const spellings = JSON.parse(`${stdout}`).diagnostics.map(({ message }) => /is spelt "(.*)"/.exec(message)?.[1]);
    expect(spellings.sort()).toEqual(['Art/Ford.svg', 'Art/Ford.svg', 'Art/Ford.svg', 'Look.css', 'Rune.ttf']);
  });

  test('is found however the system stores its accents', () => {
    const folder = folderOf({ ...filesOf('## 1\n\n::end', 'site: { stylesheet: \u00e9.css }'), 'e\u0301.css': '' });
    expect(compileBook(folder).diagnostics).toEqual([]);
  });

  test('is published under another if Windows reserves it, or a host would hide it', async () => {
    const picture = ART['Art/Ford.svg'];
    const site = await siteOf({
      ...filesOf('## 1\n\n![A](aux/con.1.svg) ![B](.art/b.svg) [C](nul.txt)\n\n::end', 'site: { stylesheet: a.css }'),
      'a.css': 'b { background: url(aux/con.1.svg) }',
      'aux/con.1.svg': picture,
      '.art/b.svg': picture,
      'nul.txt': 'C',
    });
    for (const path of ['images/file-aux/file-con.1.svg', 'images/file-.art/b.svg', 'files/file-nul.txt'])
      expect([site.has(path), `${site.get('1.html')}`.includes(`"${path}"`)], path).toEqual([true, true]);
    expect([...site.keys()].filter((path) => /(^|\/)(\.|(aux|con|nul)[./])/.test(path))).toEqual([]);
  });
});
