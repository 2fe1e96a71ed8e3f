import { describe, expect, test } from 'vitest';
import { compileFiles } from '../../compiler/index.ts';

/** Languages that turnto does not ship, so these show that a book's own file is enough. */
const OWN = {
  nl: `cue-turn-to = ga naar
cue-go-to = loop/ren naar
cue-opens-condition = als
cue-opens-choice = om te -en
cue-opens-nothing = als bij toverslag
cue-part = deel`,
  zh: `cue-turn-to = 转到
cue-turn-to-after = 节
cue-opens-condition = 如果, -的话`,
};

function compile(lang: string, story: string) {
  const own = OWN[lang] ? { [`locales/${lang}.ftl`]: OWN[lang] } : {};
  return compileFiles({ 'book.yaml': `title: T\nlang: ${lang}\nstate: { n: 5 }`, 'sections/s.md': story, ...own });
}

const ENDS = '\n\n## 2\n\n::end[win]\n\n## 3\n\n::end[loss]';

const found = (code: string, lang: string, text: string) =>
  compile(lang, `## 1\n\n${text}${ENDS}`).diagnostics.filter((one) => one.code === code);

describe('unlinked-reference', () => {
  const hints = (lang: string, text: string) =>
    found('unlinked-reference', lang, `${text}\n\n::go[3]`).map(({ hint }) => hint);

  test.each([
    ['en', 'Turn back to 2 at once.'],
    ['en', 'Proceed straight to 2 if you dare.'],
    ['en', 'Turn to page 2 of it.'],
    ['en', 'Vai al 2.'],
    ['fr', 'Rendez-vous alors au 2 sans tarder.'],
    ['fr', 'Revenez au 2 !'],
    ['fr', 'Turn to 2.'],
    ['de', 'Lies weiter bei Abschnitt 2 und schweige.'],
    ['es', 'Pasa a la sección 2 sin mirar.'],
    ['it', 'Vai al 2 senza voltarti.'],
    ['pt', 'Vá para o 2 sem demora.'],
    ['nl', 'Ga naar 2 zonder omkijken.'],
    ['nl', 'Ren naar 2.'],
    ['zh', '请转到2继续。'],
    ['zh', '请看第２节。'],
  ])('%s: %s', (lang, text) => expect(hints(lang, text)).toEqual([expect.stringContaining(':go[2]')]));

  test('headings may have full-width digits', () => {
    const { diagnostics } = compile('zh', '## １\n\n请转到２继续。\n\n::go[２]\n\n## ２\n\n::end');
    expect(diagnostics.find(({ code }) => code === 'unlinked-reference').hint).toContain(':go[２]');
  });

  test('an elided word needs no space after it', () => {
    expect(hints('it', "Vai all'8.")).toEqual([expect.stringContaining('no section "8"')]);
  });

  test.each([
    ['en', 'Go to 2 taverns.'],
    ['en', 'The note is on page 2.'],
    ['fr', 'Revenez au 2 rue des Lilas.'],
    ['nl', 'Loop naar 2 bomen.'],
    ['zh', '你有2把剑。'],
  ])('not in %s: %s', (lang, text) => expect(hints(lang, text)).toEqual([]));
});

describe('an effect among choices', () => {
  const unclear = (lang: string, text: string) => found('unclear-effect', lang, text).length;

  test.each([
    ['nl', 'Als je betaalt, :set[n -= 1] en ga naar :go[2]. Anders naar :go[3].'],
    ['nl', 'Om te betalen, :set[n -= 1] en ga naar :go[2]. Anders naar :go[3].'],
    ['zh', '付钱的话，:set[n -= 1]，转到:go[2]。否则转到:go[3]。'],
    ['fr', 'S’il accepte, :set[n -= 1] et rendez-vous au :go[2]. Sinon, au :go[3].'],
  ])('belongs to the choice in %s: %s', (lang, text) => {
    expect(unclear(lang, text)).toBe(0);
    expect(unclear('sv', text)).toBe(1);
  });

  test('is unclear under a condition that play does not test', () => {
    expect(unclear('nl', 'Als je valt, :set[n -= 1].\n\n::go[2]')).toBe(1);
    expect(unclear('nl', 'Als bij toverslag :set[n -= 1].\n\n::go[2]')).toBe(0);
    expect(unclear('it', 'Si apre una botola e :set[n -= 1].\n\n::go[2]')).toBe(0);
  });
});

test("a part is known by its language's word for one", () => {
  const doubts = (lang: string) =>
    compile(lang, `## 1\n\n::go[2]\n\n# Deel twee\n\nDe winter.${ENDS}`).diagnostics.filter(
      ({ code }) => code === 'doubtful-text',
    ).length;
  expect([doubts('nl'), doubts('sv')]).toEqual([0, 1]);
});
