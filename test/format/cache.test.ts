import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyse } from '../../compiler/core/compile.ts';
import { SectionCache } from '../../compiler/core/lower/section-cache.ts';
import type { BookFiles } from '../../compiler/core/source/layout.ts';
import { readBookFiles } from '../../compiler/host/book-files.ts';

function resultOf(files: BookFiles, cache?: SectionCache) {
  const { graph, diagnostics } = analyse(files, { cache });
  return { graph: JSON.stringify(graph), diagnostics: diagnostics.all };
}

const LINES = [
  '',
  'Café 😀.',
  ':go[2]',
  '::end[win]',
  '::go[weather]',
  ':set[gold += 1]',
  ':go[1]{if="gold < 0"}',
  '::return',
  '## 9 New',
  '::says[Wait, as in :see[1]]',
  '::takes[n = 1]',
  '![A map](map.png)',
  'Turn to 3.',
  '- Pay. :set[gold -= 1] :go[1]',
  'Odd.[^1] [On][a]',
  '[^1]: A note.',
  '[a]: #1',
  '::roll[d6]\n\n- 1-6: One.\n- 7: Never.\n',
];
const edits = fc.array(
  fc.record({
    file: fc.nat(),
    line: fc.nat(),
    removes: fc.boolean(),
    adds: fc.constantFrom(...LINES),
  }),
  { minLength: 1, maxLength: 5 },
);

describe('the cache of sections', () => {
  it.each(['test/format/toll-bridge', 'test/language/vale'])(
    'gives the very same graph and diagnostics as a fresh compile, after any edits to %s',
    (book) => {
      const property = fc.property(edits, (changes) => {
        const files = readBookFiles(book);
        const names = Object.keys(files).filter((name) => name.endsWith('.md'));
        const cache = new SectionCache();
        resultOf(files, cache);
        for (const { file, line, removes, adds } of changes) {
          const name = file % 7 === 0 ? 'book.yaml' : names[file % names.length];
          const lines = files[name].split('\n');
          lines.splice(line % lines.length, Number(removes), name === 'book.yaml' ? '' : adds);
          files[name] = lines.join('\n');
          expect(resultOf(files, cache)).toEqual(resultOf(files));
        }
      });
      fc.assert(property, { seed: 10, numRuns: Number(process.env.RUNS ?? 25) });
    },
  );

  it('lowers again only the section that has changed', () => {
    const story = (words) => ({ 'book.yaml': 'title: T', 'sections/a.md': `## 1\nOne. :go[2]\n## 2\n${words}\n::end` });
    const cache = new SectionCache();
    const [before, after] = ['Old.', 'New.'].map((words) => analyse(story(words), { cache }).graph.sections);
    expect(after.map(({ code }, index) => code === before[index].code)).toEqual([true, false]);
  });
});
