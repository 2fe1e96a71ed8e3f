import { join } from 'node:path';
import { expect, test } from 'vitest';
import turnto from '../../compiler/astro.ts';
import { completeBuild } from '../../compiler/output/site/astro/complete-build.ts';
import { contentsOf, folderOf } from '../support/folders.ts';

test.each(['../up', '/tales/[book]', '/a b', 'https://example.com/mill', '/mill?x'])(
  '%s is no path for a book',
  (path) => {
    expect(() => turnto({ path })).toThrow(`cannot put a book at "${path}"`);
  },
);

test('two books cannot have one path, however it is written', () => {
  const integrations = [turnto({ path: 'tales/mill/' }), turnto({ path: '/Tales/Mill' })];
  expect(() => integrations[0].hooks['astro:config:done']({ config: { integrations } })).toThrow('Two books are at');
});

test.each([
  ['a page', 'index.html', { others: ['index.html'], publicFiles: {} }],
  ['a public file', 'images/map.png', { others: [], publicFiles: { 'images/map.png': 'mine' } }],
  ['a service worker', 'offline.js', { others: [], publicFiles: { 'offline.js': 'mine' } }],
])("a build fails if the book would replace %s of the site's", async (_, path, { others, publicFiles }) => {
  const before = { 'index.html': 'a page', ...publicFiles };
  const out = folderOf(before);
  const building = completeBuild(new Map([['images/map.png', Buffer.from('ours')]]), {
    out,
    publicDir: folderOf(publicFiles),
    pages: [join(out, 'index.html')],
    others: others.map((other) => join(out, other)),
  });
  await expect(building).rejects.toThrow(`both have ${join(out, path)}.`);
  expect(contentsOf(out)).toEqual(before);
});
