import { describe, expect, test } from 'vitest';
import { loadBook } from '../../compiler/host/load-book.ts';
import { compileBook } from '../../compiler/index.ts';
import { copyAttachments } from '../../compiler/output/site/author-files.ts';
import { folderOf, turnto } from '../support/folders.ts';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>';
const FILES = {
  'book.yaml': 'title: T',
  'art/old map (1).svg': SVG,
  'art/ford.svg': SVG,
  'art/cafe\u0301.svg': SVG,
  'sections/one/beside.svg': SVG,
  'art/notes.png': 'Not a picture.',
  'handouts/letter #2.pdf': 'letter',
  'handouts/rules.md': 'rules',
  '.env': 'secret',
};
const bookWith = (text) => folderOf({ ...FILES, 'sections/one/a.md': `## 1\n\nSee:\n\n${text}\n\n::end` });

function published(text) {
  const folder = bookWith(text);
  expect(compileBook(folder).diagnostics).toEqual([]);
  const files = new Map();
  const graph = loadBook(folder);
  copyAttachments(graph, folder, files);
  return { paths: [...files.keys()], node: graph.sections[0].body[1].children[0] };
}

test.each([
  ['![A](art/old map (1).svg)', 'art/old map (1).svg'],
  ['![A](<art/old map (1).svg> "Title")', 'art/old map (1).svg'],
  ['![A](../../art/ford.svg)', 'art/ford.svg'],
  ['![A](/art/ford.svg?raw=true)', 'art/ford.svg'],
  ['![A](art\\ford.svg)', 'art/ford.svg'],
  ['![A|300](./beside.svg)', 'sections/one/beside.svg'],
  ['![A](art/café.svg)', 'art/caf\u00e9.svg'],
  ['![[ford.svg|A|300]]', 'art/ford.svg'],
  ['![A][f]\n\n[f]: art/ford.svg', 'art/ford.svg'],
])('%s shows %s', (text, path) => {
  expect(published(text)).toMatchObject({ paths: [`images/${path}`], node: { src: path, alt: 'A' } });
});

test.each([
  ['[A](../../handouts/rules.md)', 'files/handouts/rules.md', 'files/handouts/rules.md'],
  ['[[ford.svg|A]]', 'files/art/ford.svg', 'files/art/ford.svg'],
  ['[A](handouts/letter%20%232.pdf#page=2)', 'files/handouts/letter #2.pdf', 'files/handouts/letter%20%232.pdf#page=2'],
])('%s publishes %s', (text, path, href) => expect(published(text)).toMatchObject({ paths: [path], node: { href } }));

test.each(['contents.html', '1.html#top', '../other-book/', '/shop'])('a link to %s is left as it is', (href) => {
  expect(published(`[A](${href})`)).toMatchObject({ paths: [], node: { href } });
});

describe('one diagnostic, at the place', () => {
  test.each([
    ['![A](ford.svg)', 'missing-image', 'Did you mean art/ford.svg?'],
    ['![A](art/Ford.svg)', 'missing-image', 'art/ford.svg'],
    ['![A](art/notes.png)', 'missing-image', 'not a picture'],
    ['![[rules.md]]', 'missing-image', 'not a picture'],
    ['[![A](gone.png)](#1)', 'missing-image', 'gone.png'],
    ['[A](sheet.pdf)', 'missing-file', 'sheet.pdf'],
    ['[A](gone.html)', 'missing-file', 'gone.html'],
    ['[A](.env)', 'missing-file', 'dot'],
    ['[A](../../../private.pdf)', 'missing-file', 'outside'],
  ])('%s', (text, code, words) => {
    const found = compileBook(bookWith(text)).diagnostics.filter((one) => one.code !== 'discarded-link');
    expect(found).toMatchObject([{ code, line: 5 }]);
    expect(found[0].message + found[0].hint).toContain(words);
  });

  test('and the booklet stops with that same one', () => {
    const { status, stderr } = turnto(bookWith('![A](gone.png)'), 'pdf', '--out', 'a.pdf');
    expect([status, stderr.match(/a\.md:\d+/g)]).toEqual([1, ['a.md:5']]);
  });
});

test.each([
  ['#2.md', []],
  ['the.old.md', ['doubtful-file']],
  ['~draft.md', ['doubtful-file']],
  ['.draft.md', ['doubtful-file']],
  ['chapter two', ['doubtful-file']],
  ['two.mdx', ['doubtful-file']],
])('sections/%s is read, or reported', (name, codes) => {
  const folder = folderOf({
    'book.yaml': 'title: T',
    'sections/0.md': '',
    'sections/a.md': '',
    [`sections/${name}`]: '## 1\nHi.\n::end',
  });
  const { diagnostics, sections } = compileBook(folder);
  expect(diagnostics.filter(({ file }) => file.endsWith(name)).map(({ code }) => code)).toEqual(codes);
  expect(sections).toBe(1 - codes.length);
});
