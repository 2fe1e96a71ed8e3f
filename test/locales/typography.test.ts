import { describe, expect, test } from 'vitest';
import { plainTypography, withTypography } from '../../compiler/core/typography/index.ts';
import { compileFiles, Game, plainText } from '../../compiler/index.ts';

function graphOf(lang: string, text: string, files = {}) {
  const yaml = `title: T\nlang: ${lang}\nquotes: curly\nstate: { n: -2, mot: { type: text, start: "Qui ?" } }`;
  const { graph, diagnostics } = compileFiles({
    'book.yaml': yaml,
    'sections/s.md': `## 1\n\n${text}\n\n## 2\n\n::end`,
    ...files,
  });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return graph;
}

const lineOf = (lang: string, text: string, files = {}) =>
  withTypography(graphOf(lang, `${text}\n\n::go[2]`, files)).sections[0].body[0].children;

/** With ~ for a no-break space, and ⟨⟩ round what is isolated. */
const visible = (text: string) =>
  text
    .replace(/[\u00a0\u202f]/g, '~')
    .replace(/[\u2066\u2068]/g, '⟨')
    .replaceAll('\u2069', '⟩');

const shown = (lang: string, text: string, files = {}) => visible(plainText(lineOf(lang, text, files)));
const start = (graph) => Game.start(withTypography(graph), { seed: '1' });

describe('French', () => {
  test.each([
    ['Quoi? Non ! Enfin; bref  : oui?!', 'Quoi~? Non~! Enfin~; bref~: oui~?!'],
    ['Déjà\u00a0! Déjà\u202f? Déjà \u00a0:', 'Déjà~! Déjà~? Déjà~:'],
    ['«Halte!» et « halte »', '«~Halte~!~» et «~halte~»'],
    [`"Il dit 'non' à l'aube" et " Bon ".`, '«~Il dit “non” à l’aube~» et «~Bon~».'],
    [`Sur l'"*Étoile*", **vite**! *Oui* ?`, 'Sur l’«~Étoile~», vite~! Oui~?'],
    ['À 10:30 (?), `a ? b; c`, https://example.com/a?b=1!', 'À 10:30 (?), a ? b; c, https://example.com/a?b=1~!'],
  ])('%s', (typed, set) => expect(shown('fr', typed)).toBe(set));

  test('in Canada, only the colon gains a space', () => {
    expect(shown('fr-CA', 'Quoi? Non ! Bref: "oui"')).toBe('Quoi? Non~! Bref~: «~oui~»');
  });

  test("leaves a table's values equal to the texts that they are compared with", () => {
    const table = 'title: T\ncolumns: { note: text }\nrows:\n  - { key: a, note: "Qui ?" }';
    const { tables } = withTypography(graphOf('fr', '::go[2]', { 'tables/t.yaml': table }));
    expect(tables[0].rows[0].columns.note).toBe('Qui ?');
  });

  test('changes no value that a save may hold', () => {
    expect(start(graphOf('fr', '::go[2]')).position.values.mot).toBe('Qui ?');
  });
});

test('a book may choose its quotation marks', () => {
  const own = { 'locales/de.ftl': 'quoteMarks = » « › ‹' };
  expect(shown('de', `"Geht's um 'Gold'?"`, own)).toBe('»Geht’s um ›Gold‹?«');
  expect(shown('zh', `他说"这是'盐'吗"就走了`, { 'locales/zh.ftl': 'quoteMarks = 「 」 『 』' })).toBe(
    '他说「这是『盐』吗」就走了',
  );
});

test.each([
  ['fr', '« Entrez ! » Allez au :go[2].', 'Allez au 2.'],
  ['ja', '「入れ。」:go[2]へ進め。', '2へ進め。'],
])('in %s, a button does not begin with the closing quote before it', (lang, text, label) => {
  expect(plainText(start(graphOf(lang, `${text}\n\n:go[1]`)).request.options[0].label)).toBe(label);
});

describe('Japanese', () => {
  test.each([
    ['霧が\n晴れた。\n**剣**を\n3本\n*抜く*', '霧が晴れた。剣を3本抜く'],
    ['the word 塩\nmeans *salt*', 'the word 塩 means salt'],
    ['안개가\n걷혔다', '안개가 걷혔다'],
    ['晴れた。\n　次の朝。', '晴れた。\n　次の朝。'],
  ])('a line ends in %j', (typed, set) => expect(shown('ja', typed)).toBe(set));

  test('bold stands next to punctuation', () => {
    expect(lineOf('ja', '彼は**「待て」**と言う')).toEqual([
      '彼は',
      { type: 'strong', children: ['「待て」'] },
      'と言う',
    ]);
  });

  const ruby = (base: string, reading: string) => ({ type: 'ruby', children: [base], reading });

  test.each([
    ['あの灯台《とうだい》へ', ['あの', ruby('灯台', 'とうだい'), 'へ']],
    ['古｜霧の塔《Tower》', ['古', ruby('霧の塔', 'Tower')]],
    ['<ruby>霧<rp>(</rp><rt>きり</rt><rp>)</rp></ruby>', [ruby('霧', 'きり')]],
    ['读《三国》と霧｜《きり》', ['读《三国》と霧《きり》']],
  ])('ruby in %s', (typed, line) => expect(lineOf('ja', typed)).toEqual(line));

  test('the terminal has the reading in brackets', () => {
    const graph = graphOf('ja', '霧《きり》だ\n\n::go[2]');
    expect(plainText(plainTypography(graph).prose(graph.sections[0].body[0]).children)).toBe('霧（きり）だ');
  });
});

describe('right to left', () => {
  test('dice, signs and ranges are isolated, and plain numbers are not', () => {
    expect(shown('he', 'הטל 1d6 + 6 או -2 בין 2-5 או 8+ ב-3')).toBe('הטל ⟨1d6 + 6⟩ או ⟨-2⟩ בין ⟨2-5⟩ או ⟨8+⟩ ב-3');
  });

  test('so is a value that play fills in', () => {
    const { block } = start(graphOf('he', 'מזל :show[n].\n\n::go[2]')).journal.find(({ kind }) => kind === 'text');
    expect(visible(plainText(block.children))).toBe('מזל ⟨-2⟩.');
  });
});
