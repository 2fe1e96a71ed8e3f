import { NodeCompiler } from '@myriaddreamin/typst-ts-node-compiler';
import { PDFDocument, PDFName } from 'pdf-lib';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { compileBook } from '../../compiler/index.ts';
import { makeBooklet } from '../../compiler/output/booklet/index.ts';
import { graphOf } from '../support/table.ts';
import { expectCleanPages, expectEveryRow, expectEverySection, expectTruePageNumbers } from './proof.ts';
import { type Pdf, readPdf, squashed } from './read-pdf.ts';
import { maze } from './story.ts';

const printed = async (graph, options = {}) => readPdf((await makeBooklet(graph, '.', options)).pdf);
const range = (count) => Array.from({ length: count }, (_, index) => index + 1);
const row = (cells) => `| ${cells.join(' | ')} |`;
const grid = (head, rows) => [row(head), row(head.map(() => '---')), ...rows.map(row)].join('\n');

describe('a book in parts', () => {
  const story = `# The caves\n\n${maze(40)}\n# Afterwards\n\n## Tolls\n\nSee :see[Room a].\n`;
  const graph = graphOf(story, 'author: A. Troll\ncredits: ["With *thanks* to the goats."]\nstate: { gold: 4 }');
  let bytes: Uint8Array;
  let pdf: Pdf;
  beforeAll(async () => {
    bytes = (await makeBooklet(graph, '.')).pdf;
    pdf = await readPdf(bytes);
  });
  const pageWith = (heading) => pdf.pages.find(({ headings }) => headings.includes(squashed(heading))).number;

  test('opens with a cover, the credits and the contents', () => {
    const [cover, credits, contents] = pdf.pages.map(({ text }) => text);
    expect(cover).toBe('TestA.Troll');
    expect(credits).toContain(squashed('With thanks to the goats.'));
    for (const title of ['The caves', 'Afterwards', 'Adventure sheet'])
      expect(contents.replaceAll('.', '')).toContain(squashed(title) + pageWith(title));
  });

  test('has a bookmark for every section, under its part', () => {
    expect(pdf.bookmarks).toContainEqual({ title: 'The caves', page: pageWith('The caves'), depth: 0 });
    for (const { title } of graph.sections)
      expect(pdf.bookmarks).toContainEqual({ title, page: pageWith(title), depth: 1 });
  });

  test('names the first and last section of each page in its running head', () => {
    const pages = pdf.pages.filter(({ headings }) => headings.filter((heading) => /^Room/.test(heading)).length > 1);
    expect(pages.length).toBeGreaterThan(5);
    for (const { headings, furniture, number } of pages) {
      const rooms = headings.filter((heading) => /^Room/.test(heading));
      expect(squashed(furniture)).toContain(`${rooms[0]}–${rooms.at(-1)}`);
      expect(furniture.endsWith(String(number))).toBe(true);
    }
  });

  test('is tagged, and carries its fonts', async () => {
    const { context, catalog } = await PDFDocument.load(bytes);
    expect(String(catalog.lookup(PDFName.of('MarkInfo')))).toContain('/Marked true');
    const descriptors = context
      .enumerateIndirectObjects()
      .filter(([, object]) => object.get?.(PDFName.of('Type')) === PDFName.of('FontDescriptor'));
    expect(descriptors.length).toBeGreaterThan(2);
    for (const [, font] of descriptors) expect(String(font)).toMatch(/\/FontFile[23]/);
  });

  test('is the same bytes every time', async () => {
    expect(Buffer.compare((await makeBooklet(graph, '.')).pdf, bytes)).toBe(0);
  });

  test.each([
    [{}, 420, 595, 1],
    [{ paper: 'a5', columns: 2 }, 420, 595, 2],
    [{ paper: 'a4' }, 595, 842, 2],
    [{ paper: 'letter', columns: 1 }, 612, 792, 1],
    [{ paper: 'half-letter' }, 396, 612, 1],
  ])('with %o is %i by %i points, in %i columns, and whole', async (options, width, height, columns) => {
    const other = options.paper ? await printed(graph, options) : pdf;
    const { runs, ...page } = other.pages[4];
    expect([page.width, page.height].map(Math.round)).toEqual([width, height]);
    expect(runs.some(({ text, x }) => text.startsWith('Room') && x > width * 0.48) ? 2 : 1).toBe(columns);
    expectEverySection(graph, other);
    expectCleanPages(other);
    await expectTruePageNumbers(graph, other);
  });

  test('has true page numbers even if its first layout never settles', async () => {
    const restless = '#let n = state("n", 1)\n#context n.update(n.final() + 1)\n#context n.get()';
    const { compile } = NodeCompiler.prototype;
    const spy = vi.spyOn(NodeCompiler.prototype, 'compile').mockImplementationOnce(function () {
      return compile.call(this, { mainFileContent: restless });
    });
    onTestFinished(() => spy.mockRestore());
    const other = await printed(graph);
    expect(spy).toHaveBeenCalledTimes(2);
    expectEverySection(graph, other);
    await expectTruePageNumbers(graph, other);
  });

  test('imposed, it has the right two pages on each side', async () => {
    const sides = (await printed(graph, { imposed: true })).pages;
    const count = Math.ceil(pdf.pages.length / 4) * 4;
    expect(sides.map(({ width }) => Math.round(width))).toEqual(Array(count / 2).fill(839));
    for (const [index, { runs }] of sides.entries()) {
      const halves = [runs.filter(({ x }) => x < 419), runs.filter(({ x }) => x >= 419)];
      const wanted = index % 2 ? [index, count - 1 - index] : [count - 1 - index, index];
      const wordsOf = (half) => squashed(half.map(({ text }) => text).join(''));
      expect(halves.map(wordsOf)).toEqual(wanted.map((page) => wordsOf(pdf.pages[page]?.runs ?? [])));
    }
  });
});

test('the example of the format prints, with a sheet that says what to start with', async () => {
  const { graph } = compileBook('test/format/toll-bridge');
  const pdf = await printed(graph);
  expectEverySection(graph, pdf);
  expectEveryRow(graph, pdf);
  await expectTruePageNumbers(graph, pdf);
  expect(pdf.text).toContain(squashed('Wade the river (turn to 3) instead.'));
  expect(pdf.pages.at(-1).text).toContain(
    squashed('Luck Starts at 1d6 + 6. Stamina Starts at 5. At most 5. At 0, turn to Drowned.'),
  );
});

test('text that looks like Typst markup prints as typed', async () => {
  const typed = [
    '#panic("no")',
    '#include "x.typ"',
    '$x^2$',
    '@label <label>',
    '// note /* or */',
    '= a -- b ... ~c',
    '] #[ \\ `',
    '*d* _e_',
  ];
  const escaped = typed.map((text) => text.replace(/[^\w\s]|_/g, '\\$&'));
  const story = `## 1 #emph $t$\n\n${escaped.join('\n\n')}\n\n${grid(
    ['a', 'b'],
    escaped.map((text) => ['x', text]),
  )}\n\n::end`;
  const pdf = await printed(graphOf(story, 'subtitle: "#pagebreak() $s$"\nstate: { n: { start: 1, label: "#n @n" } }'));
  const whole = pdf.pages
    .flatMap(({ runs }) => runs.map(({ text }) => text))
    .join('')
    .replace(/\s/g, '');
  for (const text of typed) expect(whole.split(text.replace(/\s/g, '')), text).toHaveLength(3);
  for (const text of ['#emph$t$', '#pagebreak()$s$', '#n@n']) expect(whole).toContain(text);
});

test('words are hyphenated by the language of the book', async () => {
  const story = `## 1\n\n${'Die Verantwortung der Landwirtschaftskammer beeindruckte Wissenschaftlerinnen ausgesprochen. '.repeat(12)}\n\n::end`;
  const SYLLABLES =
    'Die Ver ant wor tung der Land wirt schafts kam mer be ein druck te Wis sen schaft le rin nen aus ge spro chen';
  const pdf = await printed(graphOf(story, 'lang: de'), { columns: 2 });
  const lineEnds = pdf.pages[2].runs
    .filter(({ y }, at, runs) => y !== runs[at + 1]?.y)
    .map(({ text }) => squashed(text.split(' ').at(-1)));
  const broken = lineEnds
    .filter((end) => /^\p{L}+$/u.test(end) && !new RegExp(`\\b${end}\\b`).test(story))
    .slice(0, -1);
  expect(broken.length).toBeGreaterThan(3);
  for (const line of broken)
    expect(
      SYLLABLES.split(' ').some((syllable) => line.endsWith(syllable)),
      line,
    ).toBe(true);
  expect((await pdf.document.getMetadata()).info.Language).toBe('de');
});

describe('awkward tables and text', () => {
  const table = (name, columns, rows) =>
    grid(
      range(columns).map((at) => `${name}${at}`),
      range(rows).map((down) => range(columns).map((at) => `c${down}x${at}`)),
    );
  const nested = range(9).map(
    (depth) => `${'  '.repeat(depth - 1)}- level ${depth} of a list that goes very deep indeed`,
  );
  const story = [
    `## 1\n\n${table('Long', 3, 90)}\n\n::go[2]`,
    `## 2\n\n${table('Broad', 7, 4)}\n\n::go[3]`,
    `## 3\n\n${table('Wide', 17, 4)}\n\n::go[4]`,
    `## 4\n\n${table('Vast', 30, 2)}\n\n::go[5]`,
    `## 5\n\nA${'a'.repeat(200)}rgh.\n\n${nested.join('\n')}\n\n    ${'code '.repeat(40)}\n\n::end`,
  ].join('\n\n');
  const graph = graphOf(story);
  let pdf: Pdf;
  beforeAll(async () => {
    pdf = await printed(graph, { columns: 2 });
  });
  const pagesWith = (text) => pdf.pages.filter((page) => page.text.includes(text));

  test('nothing is lost or clipped', () => {
    expectEverySection(graph, pdf);
    expectCleanPages(pdf);
  });

  test('a long table repeats its header on the next page', () => {
    // A repeated header is not read out again, so it counts as part of the page's furniture.
    const [, next] = pagesWith('x3c');
    expect(squashed(next.furniture)).toContain('Long1Long2Long3');
    for (const at of range(90)) expect(pdf.text).toContain(`c${at}x1c${at}x2c${at}x3`);
  });

  test('one too wide for a column takes the full width', () => {
    const [{ runs, width, height }] = pagesWith('Broad1');
    const [first, last] = ['Broad1', 'Broad7'].map((head) => runs.find(({ text }) => text.includes(head)).x);
    expect(width).toBeLessThan(height);
    expect(last - first).toBeGreaterThan(width / 2);
  });

  test('one too wide for the page turns, and the text points to it', () => {
    const [{ width, height, number }] = pagesWith('Wide17');
    expect(width).toBeGreaterThan(height);
    expect(pdf.marks.find(({ after }) => after.includes('Tablefor3')).page).toBe(number);
  });

  test('one too wide even then is cut into slices that repeat the first column', () => {
    for (const at of range(30)) expect(pdf.text).toContain(`c2x${at}`);
    expect(pdf.text.match(/Vast1Vast/g).length).toBeGreaterThan(1);
  });
});

test('a map is printed with its hex numbers and a key', async () => {
  const { graph } = compileBook('test/language/vale');
  const pdf = await printed(graph);
  const { text, furniture } = pdf.pages.find(({ headings }) => headings.includes(squashed(graph.map.title || 'Map')));
  const labels = [...graph.map.terrains, ...graph.map.sites].map(({ label }) => label);
  for (const words of [...Object.keys(graph.map.hexes), ...labels]) expect(text + furniture).toContain(squashed(words));
});

test('the sheet has a track, lines for a list, and the book’s own notes', async () => {
  const yaml = `state: { day: 1, gold: 2d6, crew: { type: list of hand } }
kinds: { hand: { name: { type: text }, skill: 0 } }
views: [{ title: On screen, figures: [gold] }]
print:
  sheet:
    - { title: Purse, figures: [{ value: gold, note: Roll for it }] }
    - { title: Calendar, track: day, to: 14, group: 7 }
    - { title: Crew, list: crew, columns: [name, skill] }`;
  const { text } = (await printed(graphOf('## 1\n\n::end', yaml))).pages.at(-1);
  expect(text.toLowerCase()).toBe(
    squashed(
      `Adventure sheet Purse Gold Roll for it Calendar ${range(14).join('')} Starts at 1. Crew Name Skill Notes`,
    ).toLowerCase(),
  );
});
