import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { compileBook } from '../../compiler/host/compile-folder.ts';
import { loadBook } from '../../compiler/host/load-book.ts';
import { readFolder, type SiteFiles } from '../../compiler/output/site/files.ts';
import { writeSite } from '../../compiler/output/site/output.ts';
import { prepareSite } from '../../compiler/output/site/site.ts';
import { writeZip } from '../../compiler/output/site/zip.ts';
import { paginate } from '../../site/edition/page-names.ts';
import { COMMAND, folderOf } from '../support/folders.ts';
import { type Book, PLAIN, textOf } from './books.ts';

const filesOf = (texts: Record<string, string>): SiteFiles =>
  new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));
const contentsOf = (folder: string) =>
  Object.fromEntries(
    [...readFolder(folder)].filter(([path]) => path !== '.turnto-site.json').map(([path, bytes]) => [path, `${bytes}`]),
  );

/** Runs the command in a folder, with a temporary folder of its own. */
function turnto(cwd: string, ...args: string[]) {
  const temporary = folderOf();
  const child = spawn(process.execPath, [COMMAND, ...args], {
    cwd,
    env: { ...process.env, TMPDIR: temporary },
  });
  let said = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (said += text));
  const stages = () => readdirSync(temporary).filter((name) => name.startsWith('turnto-'));
  return { child, said: () => said, stages, ended: once(child, 'close') };
}

describe('the folder that a site is written to', () => {
  test("keeps what is not turnto's, and loses only the last edition's files", () => {
    const out = folderOf({ CNAME: 'mine', 'data/notes.txt': 'mine' });
    writeSite(filesOf({ 'index.html': 'one', 'data/a.js': 'a', 'images/b.png': 'b' }), out);
    writeSite(filesOf({ 'index.html': 'two' }), out);
    expect(contentsOf(out)).toEqual({ CNAME: 'mine', 'data/notes.txt': 'mine', 'index.html': 'two' });
    expect(readdirSync(out)).not.toContain('images');
  });

  test("is left alone if one of the site's names is taken, or a page has been edited", () => {
    const site = filesOf({ '1.html': 'new', 'index.html': 'new' });
    const taken = folderOf({ 'index.html': 'mine' });
    expect(() => writeSite(site, taken)).toThrow(/did not write.*index\.html.*Nothing was written/s);
    expect(readdirSync(taken)).toEqual(['index.html']);

    const edited = folderOf();
    writeSite(filesOf({ 'index.html': 'old' }), edited);
    writeFileSync(join(edited, 'index.html'), 'mine');
    expect(() => writeSite(site, edited)).toThrow(/index\.html/);
    expect(contentsOf(edited)).toEqual({ 'index.html': 'mine' });
  });

  test('is never written through a link, and may not be a book or a file', () => {
    const [out, elsewhere] = [folderOf(), folderOf()];
    symlinkSync(elsewhere, join(out, 'data'));
    expect(() => writeSite(filesOf({ 'data/a.js': 'a' }), out)).toThrow(/a\.js/);
    expect(readdirSync(elsewhere)).toEqual([]);
    const book = folderOf(PLAIN);
    expect(() => writeSite(new Map(), book)).toThrow(/holds a book/);
    expect(() => writeSite(new Map(), join(book, 'book.yaml'))).toThrow(/is a file/);
  });

  test("keeps the author's own not-found page", () => {
    const out = folderOf({ '404.html': 'mine' });
    for (const text of ['one', 'two']) writeSite(filesOf({ '404.html': text, 'index.html': text }), out);
    expect(contentsOf(out)).toEqual({ '404.html': 'mine', 'index.html': 'two' });
  });

  test('a zip replaces only a zip that turnto made', () => {
    const folder = folderOf({ 'mine.zip': 'mine' });
    expect(() => writeZip(new Map(), join(folder, 'mine.zip'))).toThrow(/did not write it/);
    for (const text of ['one', 'two']) writeZip(filesOf({ 'index.html': text }), join(folder, 'site.zip'));
    expect(readdirSync(folder).sort()).toEqual(['mine.zip', 'site.zip']);
    expect(readFileSync(join(folder, 'mine.zip'), 'utf8')).toBe('mine');
  });
});

describe('a book cannot publish a file from outside its folder', () => {
  const showing = (src: string): Book => ({ 'sections/a.md': `## 1\n\n![A view](${src})\n\n::end` });
  const styled = (css: string): Book => ({ 'book.yaml': 'title: A\nsite: { stylesheet: a.css }', 'a.css': css });
  test.each([
    ['an image above it', showing('../../private.png'), /outside the book's folder/],
    ['an image that is a link', showing('link.png'), /leads outside the book's folder/],
    [
      'a cover above it',
      { 'book.yaml': 'title: A\ncover: { image: ../private.png, alt: B }' },
      /outside the book's folder/,
    ],
    [
      'a stylesheet above it',
      { 'book.yaml': 'title: A\nsite: { stylesheet: ../private.css }' },
      /outside the book's folder/,
    ],
    ['an import', styled('@import "../private.css";'), /a\.css:1: .*outside the book's folder/],
    ['a background', styled('\nb { background: url(link.png) }'), /a\.css:2: .*leads outside/],
    ['a font on another host', styled('@import "https://example.com/font.css";'), /on another host/],
  ])('%s', async (_, changes, message) => {
    const inner = Object.entries({ ...PLAIN, ...changes }).map(([path, text]) => [`book/${path}`, text]);
    const outer = folderOf({ 'private.png': 'private', 'private.css': 'b { top: 0 }', ...Object.fromEntries(inner) });
    const folder = join(outer, 'book');
    symlinkSync(join(outer, 'private.png'), join(folder, 'link.png'));
    await expect(async () => prepareSite(loadBook(folder), { folder }, new Map())).rejects.toThrow(message);
  });
});

test("a mistake in the interface's words is reported where it stands", () => {
  const book = folderOf({ ...PLAIN, 'book.yaml': 'title: A\nsite:\n  words:\n    udno: Annuler\n    by: de {auteur}' });
  expect(compileBook(book).diagnostics).toMatchObject([
    { line: 4, message: 'The interface has no word "udno".', hint: 'Did you mean "undo"?' },
    { line: 5, message: 'There is nothing to put in {auteur}.', hint: 'In English this is "by {author}".' },
  ]);
});

test('a page is named for its section, unless that would clash', () => {
  const ids = ['e001', 'index', 'section-index', 'con', 'a/b', '..', '404', 'Con.1', 'lpt²', 'conjurer', 'e.con'];
  const sections = ids.map((id) => ({ id, title: '', line: 1, body: [], hash: '', code: [], file: '', lines: [] }));
  expect([...paginate(sections).keys()]).toEqual([
    'e001',
    'section-index-2',
    'section-index',
    'section-con',
    'section-a-b',
    'section--',
    'section-404',
    'section-con-1',
    'section-lpt²',
    'conjurer',
    'e.con',
  ]);
});

describe('turnto build', () => {
  test('serves _site with the booklet and its numbers; a failed or interrupted build leaves it be', async () => {
    const text = '## Gate\n\nTurn to :go[moat].\n\n## Moat\n\nTurn to :go[keep].\n\n## Keep\n\n::end[win]\n';
    const numbers = 'format: 1\nnumbers: { gate: 1, keep: 2, moat: 3 }';
    const book = folderOf({ 'book.yaml': 'title: The Keep', 'sections/a.md': text, 'numbers.yaml': numbers });
    const server = turnto(book, 'build', '--pdf', '--serve');
    try {
      await expect.poll(server.said, { timeout: 110_000 }).toMatch(/Play it at http/);
      const url = /http\S+/.exec(server.said())?.[0];
      expect(await (await fetch(`${url}`)).text()).toContain('href="the-keep.pdf"');
      expect(await (await fetch(`${url}the-keep.pdf`)).text()).toMatch(/^%PDF/);
      const lost = await fetch(`${url}no/such.html`);
      expect([lost.status, await lost.text()]).toEqual([404, expect.stringContaining('There is no such page')]);
    } finally {
      server.child.kill();
    }
    const good = readFolder(join(book, '_site'));
    expect(textOf(good, '1.html')).toMatch(/href="3.html">3<.*rel="next" href="2.html"/s);

    writeFileSync(join(book, 'sections/a.md'), text.replace('[keep]', '[kepe]'));
    const failed = turnto(book, 'build');
    expect(await failed.ended).toEqual([1, null]);
    expect(failed.said()).toContain('unknown-section');

    writeFileSync(join(book, 'sections/a.md'), text.replace('Turn', 'Swim'));
    const interrupted = turnto(book, 'build');
    await expect.poll(interrupted.stages, { timeout: 60_000 }).toHaveLength(1);
    interrupted.child.kill('SIGINT');
    expect(await interrupted.ended).toEqual([null, 'SIGINT']);
    expect(readFolder(join(book, '_site'))).toEqual(good);
    expect([server, failed, interrupted].flatMap(({ stages }) => stages())).toEqual([]);
  });
});
