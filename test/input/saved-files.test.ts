import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { compileBook } from '../../compiler/index.ts';
import { folderOf } from '../support/folders.ts';

const CLEAN = {
  'book.yaml': 'title: Le Café\nstate:\n  gold: { start: 4, min: 0 }\n',
  'sections/story.md': `## Café

“Entrez,” she says – it’s 2 €.

::roll{table=météo}

::roll[d6]

- 1-3: :set[gold += 1]
- 4-6: Nothing.

Pay at :go[2]{if="gold >= 2" do="gold -= 2"}, or [wait](#café).

## 2

::end
`,
  'tables/météo.yaml': 'dice: d2\nrows:\n  - roll: 1-2\n    text: Pluie.\n',
};

/** Where things were written may differ; nothing else may. */
const meaningOf = ({ graph }) =>
  JSON.stringify(graph, (key, value) => (['file', 'line', 'lines'].includes(key) ? undefined : value)).replace(
    /(?<=\d)–/g,
    '-',
  );
const compiled = (files) => compileBook(folderOf(files));
const each = (change) => Object.fromEntries(Object.entries(CLEAN).map(([path, text]) => change(path, text)));
const texts = (change) => each((path, text) => [path, change(text)]);
const story = (text) => ({ ...CLEAN, 'sections/story.md': text });
const STORY = CLEAN['sections/story.md'];

test.each(
  Object.entries({
    'a BOM': texts((text) => `\uFEFF${text}`),
    CRLF: texts((text) => text.replaceAll('\n', '\r\n')),
    CR: texts((text) => text.replaceAll('\n', '\r')),
    'UTF-16, little-endian': texts((text) => iconv.encode(text.replaceAll('\n', '\r\n'), 'utf-16le', { addBOM: true })),
    'UTF-16, big-endian': texts((text) => iconv.encode(text, 'utf-16be', { addBOM: true })),
    'decomposed accents': texts((text) => text.normalize('NFD')),
    'decomposed accents in file names': each((path, text) => [path.normalize('NFD'), text]),
    'no-break spaces in the syntax': texts((text) =>
      text.replace(/^ +|(?<=^ *-|##|(?:title|start|min|roll|dice):|4,|2"|>=) | (?=\})/gm, (found) =>
        '\u00a0'.repeat(found.length),
      ),
    ),
    'dashes in ranges and lists': texts((text) => text.replace(/(?<=\d)-(?=\d)|(?<=^ *)-(?= )/gm, '–')),
    '.yml and .markdown': each((path, text) => [path.replace('.yaml', '.yml').replace('.md', '.markdown'), text]),
    'upper-case names': each((path, text) => [path.replace(/^\w+|\.\w+$/g, (part) => part.toUpperCase()), text]),
    'front matter': story(`---\ntitle: Draft\n# a comment\ntags: [a]\n---\n${STORY}`),
    'YAML fenced like front matter': { ...CLEAN, 'book.yaml': `---\n${CLEAN['book.yaml']}---\n` },
    'spaces in paths': each((path, text) => [path.replace('story', 'part one/the story'), text]),
    "editors' litter": {
      ...CLEAN,
      ...Object.fromEntries(
        [
          'story.md~',
          'story.md.bak',
          'story.bak.md',
          '.#story.md',
          '#story.md#',
          '._story.md',
          '~$story.md',
          '.story.md.swp',
          'story_BACKUP_12.md',
          '.trash/story.md',
        ].map((name) => [`sections/${name}`, STORY]),
      ),
    },
  }),
)('a book saved with %s is the same book', (_, files) => {
  const result = compiled(files);
  expect(result.diagnostics).toEqual([]);
  expect(meaningOf(result)).toBe(meaningOf(compiled(CLEAN)));
});

test.each([
  ['windows-1252', '## 1\r\n\r\nUn café.', 3, 7],
  ['windows-1251', '## 1\rПривет.', 2, 1],
  ['shift_jis', '## 1\n\n\nOK 森', 4, 4],
  ['utf-16le', '## 1', 1, 2],
])('%s with no byte order mark is one error, at the first byte that is not UTF-8', (name, text, line, column) => {
  expect(
    compiled(story(iconv.encode(text, name))).diagnostics.filter(({ severity }) => severity === 'error'),
  ).toMatchObject([
    { code: 'bad-file', file: 'sections/story.md', line, column, hint: expect.stringContaining('UTF-8') },
  ]);
});

test('a replacement character that was truly saved as UTF-8 is text', () => {
  expect(compiled(story(STORY.replace('€', '\uFFFD'))).diagnostics).toEqual([]);
});

test("a no-break space in prose is the author's own", () => {
  expect(meaningOf(compiled(story(STORY.replace('2 €', '2\u00a0€'))))).toContain('2\u00a0€');
});

test.each(
  Object.entries({
    'curly quotes': story(STORY.replace('"gold >= 2"', '“gold >= 2”')),
    'Use a hyphen': story(STORY.replace('gold -= 2', 'gold –= 2')),
    'does not know curly quotes': { ...CLEAN, 'book.yaml': 'title: “Café: a tale”' },
    'rich text (RTF)': { ...CLEAN, 'sections/more.md': '{\\rtf1 ## 3}' },
    'as plain text': { ...CLEAN, 'sections/more.md': 'PK\x03\x04\x14\0' },
    'Take ".txt" off': { ...CLEAN, 'sections/more.md.txt': '## 3' },
    'turnto import': { ...CLEAN, 'tables/loot.csv': '1,a' },
    'already has book.yaml': { ...CLEAN, 'book.yml': 'title: Other' },
  }),
)('the message names the cause: %s', (words, files) => {
  expect(compiled(files).diagnostics.map(({ message, hint }) => `${message} ${hint}`)).toContainEqual(
    expect.stringContaining(words),
  );
});

describe.skipIf(process.platform === 'win32')('a symbolic link', () => {
  const linked = (target, name) => {
    const folder = folderOf({
      ...Object.fromEntries(Object.entries(CLEAN).map(([path, text]) => [`book/${path}`, text])),
      'private/diary.md': '## 7\n\nA secret.\n\n::end',
    });
    symlinkSync(target, join(folder, 'book', name));
    return compileBook(join(folder, 'book'));
  };

  test.each([
    ['../../private/diary.md', 'sections/diary.md', 'leads outside'],
    ['../../private', 'sections/more', 'leads outside'],
    ['../private/diary.md', 'map.yaml', 'leads outside'],
    ['gone.md', 'sections/diary.md', 'leads nowhere'],
  ])('to %s is refused', (target, name, words) => {
    const result = linked(target, name);
    expect(result.diagnostics).toMatchObject([
      { code: 'bad-file', file: name, message: expect.stringContaining(words) },
    ]);
    expect(JSON.stringify(result)).not.toContain('A secret');
  });

  test('that goes round in a circle is harmless', () => expect(linked('.', 'sections/again').diagnostics).toEqual([]));
});
