import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { translateBook } from '../../compiler/edit/translate/translate-book.ts';
import { compileBook } from '../../compiler/index.ts';
import { wordsOf } from '../../engine/book-words.ts';
import { speaker } from '../../engine/speaker.ts';
import { folderOf } from '../support/folders.ts';
import { diagnosticsOf, filesOf, graphOf, printOf } from '../support/table.ts';

const STORY = '## 1\n\n:set[gold -= 2]\n\n::go[2]\n\n## 2\n\nYou have :show[gold].\n\n::end';
const book = (lang, files, yaml = '') => [STORY, `lang: ${lang}\nstate: { gold: 5 }\n${yaml}`, files] as const;

describe('a book’s own messages', () => {
  test('reword some, and a region’s file comes after its language’s', () => {
    const graph = graphOf(
      ...book('en-AU', {
        'locales/en.ftl': 'turn-to = go to { $place }\nchange-lose = drop { $amount } { $things }',
        'locales/en-au.ftl': 'turn-to = { $place } is next, mate',
      }),
    );
    expect(printOf(graph)).toMatch(/Drop 2 gold\.\s+2 is next, mate\./);
    expect(graph.sections[0].body[1].children[0]).toMatchObject({ type: 'ref', to: '2' });
  });

  test('can ask a noun phrase for a case', () => {
    const text = `grammar-bare-counts = no
noun-yours = tvoje { $label }
    .genitive = tvojego { $label }
change-subtract = od { FORM($target, "genitive") } odejmij { $amount }`;
    expect(printOf(graphOf(...book('pl', { 'locales/pl.ftl': text })))).toContain('Od tvojego gold odejmij 2.');
  });

  test('may write dice with another letter', () => {
    const graph = graphOf('## 1\n\n::roll[d20 + 2d8]{into=x}\n\n::end', '', { 'locales/en.ftl': 'dieLetter = W' });
    expect(printOf(graph)).toContain('Roll 1W20 and add 2W8,');
  });

  test('reach the player with their plurals, under site.words', () => {
    const text =
      'undo = Cofnij\nmenu = Spis\nfound = { $count ->\n [0] nic\n [one] { $count } wynik\n [few] { $count } wyniki\n *[many] { $count } wyników\n}';
    const say = speaker(
      wordsOf(graphOf(...book('pl', { 'locales/pl.ftl': text }, 'site: { words: { menu: Opcje } }'))),
    );
    expect([0, 1, 2, 5, 12, 22].map((count) => say('found', { count })).join()).toBe(
      'nic,1 wynik,2 wyniki,5 wyników,12 wyników,22 wyniki',
    );
    expect([say('undo'), say('menu'), say('close')]).toEqual(['Cofnij', 'Opcje', 'Close']);
  });

  test.each([
    ['turn-to = go to { $place', /not a message/],
    ['turn to = go to { $place }', /not a message/],
    ['turn-to = go to {place}', /no message "place".*\{ \$place \}/],
    ['turn-to = go to { $plase }', /nothing to put in \$plase.*\$place/],
    ['turn-to = go on', /leaves out \$place/],
    ['turn-to = go to { UPPER($place) }', /no function UPPER/],
    ['turn-to = { turn-to } { $place }', /Cyclic/],
    ['undo = Again', /given twice/],
    ['by = { $author ->\n *[other] by them\n}', /cannot choose its form by \$author/],
    ['listLocale = en_GB', /not a language tag/],
  ])('%s is an error at its line', (line, expected) => {
    const found = diagnosticsOf(...book('en', { 'locales/en.ftl': `undo = Back\n\n${line}\n\nmenu = Options\n` }));
    expect(found.map(({ code, file, line }) => [code, file, line])).toEqual([['bad-message', 'locales/en.ftl', 3]]);
    expect(`${found[0].message} ${found[0].hint}`).toMatch(expected);
  });

  test('in a file for another language are not read, and check says so', () => {
    const found = diagnosticsOf(...book('en', { 'locales/nl.ftl': 'undo = Terug' }));
    expect(found.map(({ code, hint }) => [code, hint])).toEqual([
      ['doubtful-file', expect.stringContaining('lang: nl')],
    ]);
  });
});

test.each(['nl', 'tlh', 'nl-BE-NL'])('a book in %s builds in English, with a warning', (lang) => {
  expect(printOf(graphOf(...book(lang, {})))).toContain('Lose 2 gold.');
  expect(diagnosticsOf(...book(lang, {})).map(({ code }) => code)).toEqual(['missing-translation']);
});

test('translate writes the blanks, check lists those that are left, and a second run only adds', () => {
  const folder = folderOf(filesOf(...book('nl', {})));
  const path = join(folder, 'locales/nl.ftl');
  const faults = () => compileBook(folder).diagnostics.map(({ message }) => message);
  translateBook(folder);
  const blank = readFileSync(path, 'utf8');
  expect(blank).toContain('# turn-to = turn to { $place }\nturn-to = \n');
  expect(faults()).toEqual([expect.stringMatching(/^\d+ messages are not translated into "nl"/)]);

  // Each blank is given the English above it.
  const filled = blank.replace(
    /^# ([\w-]+) =(.*(?:\n#.*)*)\n\1 = $/gm,
    (_, id, words) => `${id} =${words.replace(/^# ?/gm, '')}`,
  );
  writeFileSync(path, filled);
  expect(faults()).toEqual([]);
  expect(translateBook(folder)).toContain('every message');

  const shorter = filled.replace(/^undo = .*\n/m, '').replaceAll('\n', '\r\n');
  writeFileSync(path, shorter);
  expect(faults()).toEqual(['One message is not translated into "nl": undo.']);
  expect(translateBook(folder)).toContain('Added 1 message');
  const added = readFileSync(path, 'utf8');
  expect(added.startsWith(shorter)).toBe(true);
  expect(added.slice(shorter.length)).toMatch(/# undo = Undo\r\nundo = \r\n$/);
});
