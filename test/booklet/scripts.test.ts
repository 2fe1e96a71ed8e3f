import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { compileFiles } from '../../compiler/index.ts';
import { Fonts } from '../../compiler/output/booklet/fonts.ts';
import { makeBooklet } from '../../compiler/output/booklet/index.ts';
import { readPdf } from './read-pdf.ts';

async function pageWith(word: string, lang: string, text: string) {
  const { graph } = compileFiles({
    'book.yaml': `title: T\nlang: ${lang}`,
    'sections/s.md': `## 1\n\n${text}\n\n::end`,
  });
  const { pages } = await readPdf((await makeBooklet(graph, '.')).pdf);
  return pages.find(({ raw }) => raw.includes(word));
}

test('Japanese needs no font, and has its ruby above the line', async () => {
  const { runs } = await pageWith('霧', 'ja', '霧《きり》が*静かに*、**晴れた**。');
  const [base, reading, rest] = ['霧', 'きり', 'が'].map((word) => runs.find(({ text }) => text.includes(word)));
  expect(base.y).toBeCloseTo(rest.y, 1);
  expect(reading.y).toBeGreaterThan(base.y + 8);
});

test('a right-to-left page begins on the right, and an odd one has its wider margin there', async () => {
  const { runs, width, number } = await pageWith('2d6', 'he', `2d6 ${'שלום *עולם* '.repeat(40)}`);
  const [left, right] = [
    Math.min(...runs.map(({ x }) => x)),
    width - Math.max(...runs.map(({ x, width }) => x + width)),
  ];
  expect(runs.find(({ text }) => text.includes('2d6')).x).toBeGreaterThan(width * 0.75);
  expect(number % 2).toBe(1);
  expect(right).toBeGreaterThan(left + 3);
});

test('the letters of a font with one style are known to need stand-ins', () => {
  const path = createRequire(import.meta.url).resolve(
    '@expo-google-fonts/biz-udmincho/400Regular/BIZUDMincho_400Regular.ttf',
  );
  expect(new Fonts([{ path, bytes: readFileSync(path) }]).unstyledIn('Fog, туман, 霧')).toEqual({
    italic: '霧',
    bold: '霧',
  });
});
