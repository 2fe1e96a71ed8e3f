import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CODES } from '../../compiler/core/diagnostics/codes.ts';
import { compileBook } from '../../compiler/index.ts';
import { folderOf } from '../support/folders.ts';

const STORY = 'sections/story.md';

const page = readFileSync('docs/diagnostics.md', 'utf8');
const examples = [...page.matchAll(/^### (\S+)\n\n(\w+)\.[\s\S]*?^(`{3,})diff\n([\s\S]*?)^\3$/gm)].map(
  ([, code, severity, , diff]) => ({ code, severity: severity.toLowerCase(), diff }),
);

function diagnose(diff, sign) {
  const files = {};
  let file = STORY;
  for (const line of diff.trimEnd().split('\n')) {
    if (line.startsWith('@@')) file = line.split(' ')[1];
    else if (['', ' ', sign].includes(line.charAt(0))) files[file] = `${files[file] ?? ''}${line.slice(1)}\n`;
  }
  const book = { [STORY]: '## 1\n::end\n', ...files, 'book.yaml': `title: Example\n${files['book.yaml'] ?? ''}` };
  return compileBook(folderOf(book)).diagnostics;
}

describe('docs/diagnostics.md', () => {
  it('has every code once, with its severity', () => {
    expect(examples.map(({ code, severity }) => [code, severity]).sort()).toEqual(Object.entries(CODES).sort());
  });

  it.each(examples)('$code: the bad example raises it alone, and the good one nothing', ({ code, diff }) => {
    expect(diagnose(diff, '-').map((found) => found.code)).toEqual([code]);
    expect(diagnose(diff, '+')).toEqual([]);
  });
});
