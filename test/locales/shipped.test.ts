import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Diagnostics } from '../../compiler/core/diagnostics/diagnostics.ts';
import { libraryLanguage } from '../../compiler/core/language/book-language.ts';
import { MessageCheck } from '../../compiler/core/language/check-messages.ts';
import { isPrivate, placeholdersNeeded, readEntries } from '../../compiler/core/language/entries.ts';

const filesIn = (folder: string) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.ftl'))
    .map((name) => ({
      lang: name.slice(0, -4),
      file: `${folder}/${name}`,
      text: readFileSync(`${folder}/${name}`, 'utf8'),
    }));

const FOLDERS = ['locales', ...readdirSync('libraries').map((name) => `libraries/${name}/locales`)].filter(existsSync);
const LANGUAGES = filesIn('locales').map(({ lang }) => lang);

describe.each(FOLDERS)('%s', (folder) => {
  const files = filesIn(folder);
  const originals = new Map(
    readEntries(files.find(({ lang }) => lang === 'en').text).entries.map((entry) => [entry.id, entry]),
  );

  test('has every language', () => {
    expect(files.map(({ lang }) => lang)).toEqual(LANGUAGES);
  });

  test.each(files)('$lang has every message, sound, with the placeholders that English has', (source) => {
    const language = libraryLanguage(source.lang, files, []);
    const diagnostics = new Diagnostics();
    new MessageCheck(originals, language, diagnostics).check(source);
    expect(diagnostics.all.map(({ line, message }) => `${line}: ${message}`)).toEqual([]);
    expect(language.untranslated).toEqual([]);

    const dropped = readEntries(source.text).entries.flatMap(({ id, references }) => {
      const needed = originals.has(id) && !isPrivate(id) ? placeholdersNeeded(originals.get(id)) : [];
      const { used } = language.trial(
        id,
        needed.map((name) => name.slice(1)),
      );
      return needed
        .filter((name) => !used.has(name.slice(1)) && !references.some((found) => found.name === name))
        .map((name) => `${id}: ${name}`);
    });
    expect(dropped).toEqual([]);
  });
});
