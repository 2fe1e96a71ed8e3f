import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { numberBook } from '../../compiler/edit/number/number-book.ts';
import { compileBook } from '../../compiler/index.ts';
import { makeBooklet } from '../../compiler/output/booklet/index.ts';
import { eachObject } from '../../engine/walk.ts';
import { folderOf } from '../support/folders.ts';
import { diagnosticsOf, filesOf, graphOf, playOf, printOf } from '../support/table.ts';
import { expectEverySection, expectTruePageNumbers } from './proof.ts';
import { readPdf } from './read-pdf.ts';
import { maze } from './story.ts';

const range = (count) => Array.from({ length: count }, (_, index) => index + 1);
const sorted = (numbers) => Object.values(numbers).sort((a, b) => a - b);

function book(story, numbers, yaml = '') {
  const folder = folderOf(filesOf(story, yaml, numbers ? { 'numbers.yaml': numbers } : {}));
  const file = join(folder, 'numbers.yaml');
  const number = (dealing = {}) => {
    numberBook(folder, dealing);
    return parse(readFileSync(file, 'utf8'));
  };
  return { folder, file, number, write: (text) => writeFileSync(join(folder, 'sections/story.md'), text) };
}

describe('turnto number', () => {
  test('deals every number once, with the start at 1, and the same way each time', () => {
    const { numbers } = book(maze(30), '', 'start: Room c').number();
    expect(sorted(numbers)).toEqual(range(30));
    expect(numbers['room-c']).toBe(1);
    expect(book(maze(30), '', 'start: Room c').number().numbers).toEqual(numbers);
    expect(book(maze(30), '', 'start: Room c').number({ seed: 'other' }).numbers).not.toEqual(numbers);
  });

  test('keeps pinned numbers, numbered headings and chosen names', () => {
    const story = `${maze(10)}\n## 4\n\nSee :see[Tolls].\n\n::end\n\n## Tolls\n\nHigh.\n`;
    const { numbers, pinned, named } = book(story, 'pinned: { Room j: 400, room-b: 2 }\nnamed: [room-d]').number();
    expect(pinned).toEqual({ 'room-b': 2, 'room-j': 400 });
    expect(named).toEqual(['room-d', 'tolls']);
    expect(sorted(numbers)).toEqual([1, 3, 5, 6, 7, 8, 9]);
  });

  test('a new section takes a new number and moves no other', () => {
    const { folder, number, write } = book(maze(20));
    const before = number().numbers;
    write(
      maze(20)
        .replace('## Room b\n', '::go[Cellar]{say=""}\n\n## Cellar\n\n::go[Room b]\n\n## Room b\n')
        .replace(/- To go on.*\n.*\n/, ''),
    );
    const warnings = () => compileBook(folder).diagnostics.filter(({ code }) => code === 'unnumbered-section');
    expect(warnings()).toMatchObject([{ message: '"cellar" has no number yet, so it shows its name.' }]);
    expect(number().numbers).toEqual({ ...before, cellar: 21 });
    expect(warnings()).toEqual([]);
  });

  test('pinning a number moves only the section that had it', () => {
    const { file, number } = book(maze(20));
    const { 'room-f': freed, ...before } = number().numbers;
    const wanted = freed === 20 ? 19 : 20;
    const holder = Object.keys(before).find((id) => before[id] === wanted);
    writeFileSync(file, readFileSync(file, 'utf8').replace('pinned: {}', `pinned: { room-f: ${wanted} }`));
    expect(number().numbers).toEqual({ ...before, [holder]: freed });
  });

  test('shuffling again leaves a riddle’s answer where it is', () => {
    const story = `## Door\n\nCount the bars. :go[Room c]{secret} Or :go[Room a].\n\n${maze(20)}`;
    const { number } = book(story, 'numbers: { room-c: 17 }');
    const before = number().numbers;
    const after = number({ fresh: true, seed: 'again' }).numbers;
    expect(after).not.toEqual(before);
    expect([after.door, after['room-c']]).toEqual([1, 17]);
  });

  test('two pins of one number are refused, and the file is left as it was', () => {
    const text = 'pinned: { room-b: 7, room-c: 7 }';
    const { file, number } = book(maze(5), text);
    expect(number).toThrow('numbers.yaml: "room-c" cannot be 7, because "room-b" is.');
    expect(readFileSync(file, 'utf8')).toBe(text);
  });

  test('the booklet prints the numbers in order, and no link stays on its own spread', async () => {
    const { folder, number } = book(maze(120));
    number();
    const { graph } = compileBook(folder);
    const pdf = await readPdf((await makeBooklet(graph, folder)).pdf);
    expect(pdf.pages.slice(2).flatMap(({ headings }) => headings)).toEqual(range(120).map(String));
    expect(pdf.text).not.toContain('Room');
    expectEverySection(graph, pdf);
    await expectTruePageNumbers(graph, pdf);
    const spreadOf = (name) => Math.floor(pdf.pages.find(({ headings }) => headings.includes(name)).number / 2);
    const together = [];
    for (const { id, number: from, body } of graph.sections)
      eachObject(
        body,
        ({ type, to, name }) =>
          type === 'ref' && to !== id && spreadOf(from) === spreadOf(name) && together.push([from, name]),
      );
    expect(together).toEqual([]);
  });
});

describe("turnto number, and the author's own file", () => {
  const STORY = '## Gate\n\n:go[Yard] or :go[Well].\n\n## Yard\n\n::end\n\n## Well\n\n::end\n';
  const rewritten = (text, story = STORY, yaml = '') => {
    const { file, number } = book(story, text, yaml);
    number();
    return readFileSync(file, 'utf8');
  };

  test('every comment stays with its line', () => {
    const lines = ['# First printing', 'pinned:', '  Well: 400 # on the cover', '', 'numbers: # dealt in May'];
    expect(rewritten([...lines, '  # the duel', '  yard: 7 # lucky', '', '# The end', ''].join('\n'))).toBe(
      [
        ...lines.slice(0, -1),
        'numbers:',
        '  # dealt in May',
        '  gate: 1',
        '  # the duel',
        '  yard: 7 # lucky',
        '',
        '# The end',
        '',
      ].join('\n'),
    );
  });

  test.each([
    ['a deleted section', 'numbers:\n  gate: 1\n  # cut\n  moat: 9 # for now\n', /# cut\n +# moat: 9 # for now\n/],
    ['a deleted named section', 'named:\n  - moat # for now\n', /# moat # for now\n/],
    ['a key with nothing under it', 'pinned:\nnumbers: # none yet\n', /# none yet\n/],
    ['an empty list', 'numbers: {} # none yet\n', /# none yet\n/],
    ['a list on one line', 'numbers: { gate: 1 } # so far\n', /\} # so far\n/],
    ['a renamed section', 'pinned:\n  court: 9 # fixed\n', / {2}yard: 9 # fixed\n/],
  ])('so does one on %s', (_, text, expected) => {
    const result = rewritten(text, STORY, 'aliases: { court: yard }');
    expect(result).toMatch(expected);
    expect(diagnosticsOf(STORY, '', { 'numbers.yaml': result })).toEqual([]);
  });

  test("a file that is right is not touched, and one that is not keeps Windows' line endings", () => {
    const right = "numbers:   {well: 3,  gate: 1, 'yard': 2}";
    expect(rewritten(right)).toBe(right);
    expect(rewritten('\uFEFFnumbers:\r\n  yard: 2\r\n  well: 3\r\n')).toBe(
      '\uFEFFnumbers:\r\n  gate: 1\r\n  yard: 2\r\n  well: 3\r\n',
    );
  });

  test.each(['numbers.yml', 'Numbers.YAML'])(
    '%s is read, and written back; beside numbers.yaml it is an error',
    (name) => {
      const folder = folderOf(filesOf(STORY, '', { [name]: 'numbers: { yard: 8, well: 9 }' }));
      numberBook(folder, {});
      expect(compileBook(folder).graph.sections.map(({ number }) => number)).toEqual(['1', '8', '9']);
      expect(readdirSync(folder).sort()).toEqual([name, 'book.yaml', 'sections'].sort());
      const both = { [name]: 'format: 1', 'numbers.yaml': 'format: 1' };
      expect(diagnosticsOf(STORY, '', both)).toContainEqual(expect.objectContaining({ code: 'bad-file' }));
    },
  );

  test('of two such files, neither is written', () => {
    const folder = folderOf(filesOf(STORY, '', { 'numbers.yml': 'format: 1', 'numbers.yaml': 'format: 1' }));
    expect(() => numberBook(folder, {})).toThrow('The book already has numbers.yaml.');
  });
});

describe('numbers.yaml', () => {
  const STORY =
    '## Door\n\nCount the bars. :go[Vault]{secret} Or turn to :go[Yard].\n\n## Yard\n\n::end\n\n## Vault\n\n::end[win]\n';
  const numbered = (text) => ({ 'numbers.yaml': text });
  const NUMBERS = 'numbers: { door: 1, yard: 3 }\npinned: { vault: 2 }\n';

  test('puts numbers in the graph that the site and the booklet both draw, and hides the titles', () => {
    const graph = graphOf(STORY, '', numbered(NUMBERS));
    expect(graph.sections).toMatchObject([
      { id: 'door', number: '1', title: '' },
      { id: 'yard', number: '3', title: '' },
      { id: 'vault', number: '2', title: '' },
    ]);
    expect(printOf(graph)).toContain('Or turn to 3.');
    expect(graphOf(STORY, '', numbered(`${NUMBERS}titles: true`)).sections[1]).toMatchObject({
      number: '3',
      title: 'Yard',
    });
  });

  test('a riddle is answered with the number', () => {
    const game = playOf(STORY, '', [], numbered(NUMBERS));
    expect(game.open).toEqual([expect.stringContaining('turn to 3')]);
    expect(game.type('2').outcome).toBe('win');
  });

  test('a renamed section keeps its number', () => {
    const graph = graphOf(STORY.replaceAll('Yard', 'Court'), 'aliases: { yard: court }', numbered(NUMBERS));
    expect(graph.sections[1]).toMatchObject({ id: 'court', number: '3' });
  });

  test.each([
    ['numbers: { door: 1, yard: 1, vault: 2 }', 'duplicate-section', '"yard" and "door" both have the number 1.'],
    [`numbers: { door: 1, yard: 3, vault: 2 }\npinned: { valt: 9 }`, 'unknown-section', 'There is no section "valt".'],
  ])('%s is an error', (text, code, message) => {
    expect(diagnosticsOf(STORY, '', numbered(text))).toMatchObject([{ code, message, file: 'numbers.yaml' }]);
  });
});
