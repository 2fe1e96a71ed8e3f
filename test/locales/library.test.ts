import { expect, test } from 'vitest';
import { diagnosticsOf, graphOf, printOf, Table } from '../support/table.ts';

const LIBRARY = {
  'bells/library.yaml': 'name: bells\nexports: [ring, peals]\nstate:\n  peals: { start: 0, label: "%{bells-peals}" }\n',
  'bells/sections/ring.md':
    '## %{bells-title} {#ring}\n\n%{bells-rule}\n\n```rule\npeals += 2\nsay "%{bells-rung}"\nreturn\n```\n',
  'bells/locales/en.ftl':
    'bells-peals = Peals\nbells-title = Ringing\nbells-rule =\n    Pull the *rope*.\n\n    Count two peals.\nbells-rung = "Dong", { $peals } times.\n',
  'bells/locales/fr.ftl':
    'bells-peals = Volées : toutes\nbells-title = Sonner\nbells-rule = Tirez la corde.\nbells-rung = { $peals } fois, c\'est "dong".\n',
};

const book = (lang, more = {}) =>
  ['## 1\n\n::call[ring]\n\n::end', `lang: ${lang}\nuse: [./bells]`, { ...LIBRARY, ...more }] as const;

test('a library is read in the book’s language', () => {
  const [english, french] = [graphOf(...book('en')), graphOf(...book('fr-BE'))];
  expect(printOf(english, english.sections.find(({ library }) => library).id)).toMatch(
    /Pull the rope\.\s+Count two peals\./,
  );
  expect(new Table(english).text).toContain('“Dong”, 2 times.');
  expect(new Table(french).text).toContain('2 fois, c’est “dong”.');
  expect([french.state[0].label, printOf(french)]).toEqual(['Volées : toutes', expect.stringContaining('Sonner')]);
});

test('the book’s own file rewords it, and fills in what check says it lacks', () => {
  const partial = { 'bells/locales/fr.ftl': 'bells-peals = Volées\nbells-title = Sonner' };
  expect(diagnosticsOf(...book('fr', partial)).map(({ file, message }) => [file, message])).toEqual([
    ['book.yaml', '2 messages are not translated into "fr": bells-rule, bells-rung.'],
  ]);
  const mended = book('fr', {
    ...partial,
    'locales/fr.ftl': 'bells-rule = Tirez.\nbells-rung = Ding ({ $peals })\nbells-peals = Coups',
  });
  expect(diagnosticsOf(...mended)).toEqual([]);
  expect([new Table(graphOf(...mended)).text, graphOf(...mended).state[0].label]).toEqual([
    expect.stringContaining('Ding (2)'),
    'Coups',
  ]);
});

test.each([
  ['peals += 2', 'peels += 2', 'unknown-variable', 6],
  ['%{bells-rung}', '%{bells-rang}', 'bad-message', 7],
])('a fault after a message of several lines keeps its place: %s as %s', (good, bad, code, line) => {
  const file = 'bells/sections/ring.md';
  const errors = diagnosticsOf(...book('en', { [file]: LIBRARY[file].replace(good, bad) })).filter(
    ({ severity }) => severity === 'error',
  );
  expect(errors).toMatchObject([{ code, file, line, source: expect.stringContaining(bad) }]);
});
