import { describe, expect, it } from 'vitest';
import { compileFiles } from '../../compiler/index.ts';
import { folderOf, turnto } from '../support/folders.ts';
import { filesOf } from '../support/table.ts';
import { disagreements } from './random-books.ts';

describe('check', () => {
  it('warns wherever a random book gets stuck, and never calls a link dead that can be taken', () => {
    expect(Array.from({ length: 60 }, (_, seed) => disagreements(`${seed}`)).flat()).toEqual([]);
  });

  it('does the same where an action can change values at any time', () => {
    expect(Array.from({ length: 20 }, (_, seed) => disagreements(`${seed}`, true)).flat()).toEqual([]);
  });

  it('follows a chain deeper than the stack', () => {
    const chain = Array.from({ length: 6000 }, (_, id) => `## ${id}\n\n::go[${id + 1}]\n`).join('\n');
    const { diagnostics } = compileFiles(filesOf(`${chain}\n## 6000\n\n::go[1]\n`));
    expect(diagnostics).toMatchObject([{ code: 'no-way-out', line: 5, message: expect.stringContaining('5995 more') }]);
  });

  it("annotates a pull request, with the author's text kept as text", () => {
    const folder = folderOf({
      'book/book.yaml': 'title: T',
      'book/sections/a,b.md': '## 1\n\n::todo[100%0A::error::x]\n',
    });
    const { status, stdout } = turnto(folder, 'check', 'book', '--format', 'github');
    expect([status, ...stdout.split('\n')]).toEqual([
      0,
      '::warning file=book/sections/a%2Cb.md,line=3,col=1,endColumn=24,title=todo::book/sections/a,b.md:3:1: This is not written yet: 100%250A::error::x.%0AWrite it, and remove the ::todo.',
      '1 section, 0 tables: 0 errors, 1 warning.',
      '',
    ]);
  });
});
