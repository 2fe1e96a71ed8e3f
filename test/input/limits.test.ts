import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LIMITS } from '../../compiler/core/limits.ts';
import { compileBook } from '../../compiler/index.ts';
import { folderOf } from '../support/folders.ts';
import { errorsOf, filesOf, playOf } from '../support/table.ts';

const STATE = 'state: { n: 0 }';
const inSection = (text) => errorsOf(`## 1\n\n${text}\n\n::end`, STATE);
const withYaml = (yaml) => errorsOf('## 1\n\n::end', yaml);
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');

test.each([
  ['lists', 40, (n) => inSection(`${'- '.repeat(n)}a`)],
  ['indented lists', 40, (n) => inSection(lines(n, (depth) => `${'  '.repeat(depth)}- a`))],
  ['quotes', 40, (n) => inSection(`${'>'.repeat(n)} a`)],
  ['blocks', 40, (n) => inSection(`${':::if[n > 0]\n'.repeat(n)}a\n${':::\n'.repeat(n)}`)],
  ['emphasis', 40, (n) => inSection(`${'*a '.repeat(n)}b${' a*'.repeat(n)}`)],
  ['brackets', 40, (n) => inSection(`\`\`\`rule\nn = ${'('.repeat(n)}1${')'.repeat(n)}\n\`\`\``)],
  ['operators', 200, (n) => inSection(`:set[n = ${'n + '.repeat(n)}1]`)],
  ['marks in a paragraph', 2000, (n) => inSection('a_'.repeat(n))],
  ['characters in a heading', 1000, (n) => errorsOf(`## 1 ${'a'.repeat(n - 5)}\n\n::end`)],
  ['dice', 1000, (n) => inSection(`:set[n = ${n}d6]`)],
  ['sides', 10_000, (n) => inSection(`:set[n = d${n}]`)],
])('%s: %i are allowed, and one more is refused', (_, most, errorsAt) => {
  expect(errorsAt(most)).toEqual([]);
  expect(errorsAt(most + 1).map(({ message, hint }) => message + hint)).toContainEqual(
    expect.stringMatching(new RegExp(`${most}|${most.toLocaleString('en')}`)),
  );
});

test.each([
  ['100,000 sections', () => errorsOf(lines(100_001, (index) => `## ${index}`))],
  ['100,000 characters', () => inSection('word '.repeat(20_001))],
  ['5,000 lines', () => inSection('a\n'.repeat(5001))],
  ['10,000 rows', () => errorsOf('## 1\n\n::end', '', { 'tables/t.yaml': `rows: [${'{},'.repeat(10_001)}]` })],
  ['40 deep', () => withYaml(`credits: ${'['.repeat(50_000)}`)],
  ['1,000 aliases', () => withYaml(`author: &a A\ncredits: [${'*a,'.repeat(1001)}]`)],
  ['1,000 copies', () => withYaml(`a0: &a0 x\n${lines(9, (n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`)}`)],
])('more than %s is one error', (words, errors) => {
  expect(errors().map(({ message, hint }) => message + hint)).toEqual([expect.stringContaining(words)]);
});

test('after 1,000 errors, the rest are not listed', () => {
  const errors = inSection(lines(1100, (index) => `:go[x${index}]\n`));
  expect([errors.length, errors.at(-1).message]).toEqual([1001, 'The book has more than 1,000 errors.']);
});

test('a file that is too large is refused unread', () => {
  const folder = folderOf({ ...filesOf('## 1\n\n::end'), 'sections/big.md': '' });
  truncateSync(join(folder, 'sections/big.md'), LIMITS.markdownBytes + 1);
  expect(compileBook(folder).diagnostics).toMatchObject([
    { file: 'sections/big.md', message: 'This file is larger than 64 MB.' },
  ]);
});

test.each([
  ['a loop with no choice', '```rule\nwhile n == 0: n = 0\n```', STATE],
  ['calls that never return', ':::if[n == 0]\n::call[1]\n:::', STATE],
  ['a list that doubles', '```rule\nlet all = [1]\nrepeat 60 times: all += all\n```', STATE],
  ['text that doubles', '```rule\nlet t = "a"\nrepeat 60 times: t = "{t}{t}"\n```', STATE],
  ['dice without number', ':set[n = dice(n + 999999999, 6)]', STATE],
  [
    'walks through lists, one inside another',
    `\`\`\`rule\nlet all = [1]\nrepeat 10 times: all += all\nn = sum(all, sum(all, sum(all, sum(all, 1))))\n\`\`\``,
    STATE,
  ],
])('in play, %s ends the game with a reason', (_, text, yaml) => {
  const { request } = playOf(`## 1\n\n${text}\n\n::end`, yaml);
  expect(request).toMatchObject({
    kind: 'over',
    ending: { outcome: expect.stringMatching(/error|stuck/), message: expect.any(String) },
  });
});

test.each([
  ['double', `state:\n  v0: 0\n${lines(30, (n) => `  v${n + 1}: { is: v${n} + v${n} }`)}`],
  ['make a long chain', `state:\n${lines(1000, (n) => `  v${n}: { is: v${n + 1} + 1 }`)}\n  v1000: 0`],
])('derived values that %s are refused', (_, yaml) => {
  expect(withYaml(yaml)[0]).toMatchObject({ code: 'over-limit', message: expect.stringContaining('too costly') });
});
