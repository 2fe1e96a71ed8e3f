import { describe, expect, it } from 'vitest';
import { compileFiles } from '../../compiler/index.ts';
import { codesOf, graphOf, playOf, printOf } from '../support/table.ts';

const END = '\n\n::end\n';
const heads = (story: string) => graphOf(story).sections.map(({ id, title }) => [id, title]);

describe('book.yaml', () => {
  it('needs only a title, whose slug is the id', () => {
    expect(compileFiles({ 'book.yaml': 'title: The Toll Bridge', 'sections/a.md': `## 1${END}` }).graph?.book.id).toBe(
      'the-toll-bridge',
    );
    expect(compileFiles({ 'book.yaml': 'id: x', 'sections/a.md': `## 1${END}` }).diagnostics).toMatchObject([
      { code: 'schema', file: 'book.yaml' },
    ]);
    expect(graphOf(`## 1${END}`, 'id: mine').book.id).toBe('mine');
  });

  it('starts at the first section, taking files in natural order', () => {
    const files = { 'book.yaml': 'title: T', 'sections/10.md': `## b${END}`, 'sections/2.md': '## a\n\n::go[b]' };
    expect(compileFiles(files).graph?.start).toBe('a');
    expect(graphOf(`## 1${END}\n## 2\n\n::go[1]`, 'start: 2').start).toBe('2');
  });

  it('takes a type from each start', () => {
    const state = 'state: { gold: 4, lamp: false }';
    expect(codesOf(`## 1\n\n:set[gold = true] :set[lamp = 1]${END}`, state)).toEqual([
      'type-mismatch',
      'type-mismatch',
    ]);
  });

  it('rolls starts once, in the order written', () => {
    const table = playOf(`## 1\n\n:show[a] :show[a]${END}`, 'state:\n  a: 1d6 + 6\n  b: a + d6', [2, 5]);
    expect([table.values, table.text]).toEqual([{ a: 8, b: 13 }, '8 8']);
  });

  it('keeps a value within bounds that may name other values', () => {
    const state = 'state:\n  most: 5\n  hp: { start: 3, min: 0, max: most }';
    const after = (change: string) => playOf(`## 1\n\n:set[${change}]${END}`, state).values.hp;
    expect([after('hp += 9'), after('hp -= 9'), after('most = 2')]).toEqual([5, 0, 2]);
  });

  it('reads ids and ranges as typed', () => {
    const table = 'dice: d100\nrows:\n  - { roll: 01-99, text: Low. }\n  - { roll: 00, go: 007 }';
    const story = `## 7${END}\n## 007\n\n::end[win]\n## 010\n\n::roll{table=t}\n\n::go[7]`;
    expect(playOf(story, 'start: 010', [100], { 'tables/t.yaml': table }).path).toEqual(['010', '007']);
  });
});

describe('headings', () => {
  it.each([
    ['## 12', '12', ''],
    ['## e003 The ford', 'e003', 'The ford'],
    ['## §12 A door', '12', 'A door'],
    ['## 12. A door', '12', 'A door'],
    ['## 12: A door', '12', 'A door'],
    ["## The King's Road!", 'the-kings-road', "The King's Road!"],
    ['## 12 A door {#portal}', 'portal', 'A door'],
    ['## A door {#Portal}', 'portal', 'A door'],
    ['## E003', 'e003', ''],
  ])('%s', (heading, id, title) => {
    expect(heads(heading + END)).toEqual([[id, title]]);
  });

  it('slugs targets in the same way, and ignores letter case', () => {
    expect(playOf(`## 1\n\n::go[The King's Road]\n## The King's Road\n\n::go[E3]\n## e3${END}`).path).toEqual([
      '1',
      'the-kings-road',
      'e3',
    ]);
    expect(codesOf(`## e3${END}\n## E3${END}`)).toEqual(['duplicate-section']);
  });

  it('makes a sub-section of a ### with an id, or with its section’s number and a letter', () => {
    const graph = graphOf(
      `## r204\n\n:go[r204a] :go[aside]\n### r204a One${END}\n### Aside {#aside}${END}\n### r205a Plain\n\n### Plain too`,
    );
    expect(graph.sections.map(({ id, parent }) => [id, parent])).toEqual([
      ['r204', undefined],
      ['r204a', 'r204'],
      ['aside', 'r204'],
    ]);
    expect(heads(`## ford\n\n### forda${END}`)).toHaveLength(1);
  });

  it('calls a sub-section like a section, and never runs on into it', () => {
    expect(playOf('## r1\n\n::call[r1a]\n\n::end[win]\n### r1a\n\n::return').path).toEqual(['r1', 'r1a']);
    expect(codesOf(`## r1\n\nText.\n### r1a${END}`)).toEqual(['dead-end']);
  });

  it('introduces a part with a # heading, or with text before the first section', () => {
    const { parts, sections } = graphOf(`A foreword.\n\n## 1\n\n::go[2]\n\n# The South\n\nIt is hot.\n\n## 2${END}`);
    expect(parts.map(({ title, before, body }) => [title, before, body.length])).toEqual([
      ['', 0, 1],
      ['The South', 1, 1],
    ]);
    expect(sections.map(({ part }) => part)).toEqual([0, 1]);
  });
});

describe('text stays text', () => {
  const body = (text: string) => graphOf(`## 1\n\n${text}${END}`).sections[0]?.body[0];

  it.each([
    'At 10:30 the odds are 3:1.',
    'SKILL:7 STAMINA:9',
    'Note:this and std::end',
    '<b onclick="x">bold</b>',
    '<script>alert(1)</script>',
    'Then :) go on',
    'Ratio a:b[1]',
  ])('%s', (text) => {
    expect(body(text)).toEqual({ type: 'paragraph', children: [text] });
  });

  it('drops comments, and the directives in them', () => {
    expect(printOf(graphOf(`## 1\n\nOne<!-- :go[9] --> two.\n\n<!--\n## 2\n-->${END}`))).toMatch(
      /^One two\.\n\n[^\n]*$/,
    );
  });

  it.each([
    ['https://example.com/', true],
    ['http://example.com/', true],
    ['mailto:a@example.com', true],
    ['notes/rules.html', true],
    ['javascript:alert(1)', false],
    ['JaVaScRiPt:alert(1)', false],
    ['data:text/html,x', false],
    ['file:///etc/passwd', false],
  ])('a link to %s', (href, isLink) => {
    expect(JSON.stringify(body(`[here](${href})`)).includes('"url"')).toBe(isLink);
  });

  it('keeps the numbers of a list', () => {
    expect(body('3. Three\n4. Four')).toMatchObject({ type: 'list', start: 3 });
  });
});
