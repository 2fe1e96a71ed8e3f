import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { shelfFor } from '../../compiler/cache/shelf.ts';
import { analyse } from '../../compiler/compile.ts';
import { Diagnostics } from '../../compiler/diagnostics/diagnostics.ts';
import { type BookFiles, readBookFiles } from '../../compiler/read/book-files.ts';

function shelfInMemory() {
  const shelf = {
    leastSections: 0,
    text: '',
    held: undefined,
    read: () => shelf.text,
    append(more: string) {
      shelf.text += more;
    },
    replace(text: string) {
      shelf.text = text;
    },
  };
  return shelf;
}

function resultOf(files: BookFiles, shelf?: ReturnType<typeof shelfInMemory>, sameProcess = false) {
  if (shelf && !sameProcess) shelf.held = undefined;
  const { graph, diagnostics } = analyse(files, undefined, new Diagnostics(), shelf);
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
  '::roll[d6]\n\n- 1-6: One.\n- 7: Never.\n',
];
const edits = fc.array(
  fc.record({
    file: fc.nat(),
    line: fc.nat(),
    removes: fc.boolean(),
    sameProcess: fc.boolean(),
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
        const shelf = shelfInMemory();
        resultOf(files, shelf);
        for (const { file, line, removes, adds, sameProcess } of changes) {
          const name = file % 7 === 0 ? 'book.yaml' : names[file % names.length];
          const lines = files[name].split('\n');
          lines.splice(line % lines.length, Number(removes), name === 'book.yaml' ? '' : adds);
          files[name] = lines.join('\n');
          expect(resultOf(files, shelf, sameProcess)).toEqual(resultOf(files));
        }
      });
      fc.assert(property, { seed: 10, numRuns: Number(process.env.RUNS ?? 25) });
    },
  );

  it('is read back, adds only what has changed, and survives a torn line', () => {
    const files = readBookFiles('test/format/toll-bridge');
    const shelf = shelfInMemory();
    const fresh = resultOf(files, shelf);
    const stored = shelf.text;
    expect(stored.split('\n')).toHaveLength(1 + 6);

    resultOf({ ...files, 'sections/story.md': files['sections/story.md'].replace('dry boots', 'wet socks') }, shelf);
    expect(shelf.text.slice(stored.length).split('\n')).toEqual(['', expect.stringContaining('wet socks')]);
    shelf.text = stored.replaceAll('dry boots', 'from the shelf');
    expect(resultOf(files, shelf).graph).toContain('from the shelf');
    shelf.text = stored.slice(0, -20);
    expect(resultOf(files, shelf)).toEqual(fresh);
  });

  it('is kept where TURNTO_CACHE says, and costs nothing but time if it cannot be', () => {
    const folder = mkdtempSync(join(tmpdir(), 'turnto-cache-'));
    shelfFor('book', { TURNTO_CACHE: folder })?.replace('kept');
    expect(shelfFor('book', { TURNTO_CACHE: folder })?.read()).toBe('kept');
    const blocked = shelfFor('book', { TURNTO_CACHE: join(folder, readdirSync(folder)[0]) });
    blocked?.replace('lost');
    expect(blocked?.read()).toBe('');
    expect(shelfFor('book', { TURNTO_CACHE: 'off' })).toBeUndefined();
    rmSync(folder, { recursive: true });
  });
});
