import type { BookFile } from '../../../schema/generated/book.ts';
import type { Diagnostics } from '../diagnostics/diagnostics.ts';
import { type Source, spanOf } from '../diagnostics/source.ts';
import type { Yaml } from '../parse/yaml.ts';
import { ENGLISH, filesFor, type Locales, libraryLanguage, originalOf, tagOfFile, tagsOf } from './book-language.ts';
import { MessageCheck } from './check-messages.ts';
import { type FluentEntry, readEntries, wordsFirst } from './entries.ts';
import type { Language } from './language.ts';

const MOST_LISTED = 12;

const byId = (texts: string[]): Map<string, FluentEntry> =>
  new Map(texts.flatMap((text) => readEntries(text).entries.map((entry) => [entry.id, entry] as const)));

/** The messages, turnto's and the libraries', that a reader would be shown in some other language than the book's. */
function lackingIn({ lang, own, libraries }: Locales, language: Language): string[] {
  const tags = tagsOf(lang);
  const foreign = libraries.filter((files) => !tags.includes(tagOfFile(originalOf(files)?.file ?? lang)));
  return [
    ...(tags[0] === 'en' ? [] : language.untranslated),
    ...foreign.flatMap((files) => libraryLanguage(lang, files, own).untranslated),
  ];
}

function checkFiles({ lang, own, libraries }: Locales, language: Language, diagnostics: Diagnostics): void {
  const read = filesFor(lang, own);
  const originals = libraries.flatMap((files) => originalOf(files) ?? []);
  if (read.length > 0) {
    const check = new MessageCheck(byId([ENGLISH, ...originals.map(({ text }) => text)]), language, diagnostics);
    for (const source of read) check.check(source);
  }
  for (const source of own.filter((one) => !read.includes(one)))
    diagnostics.report(
      'doubtful-file',
      spanOf(source, 0, 0),
      `This file is not read, because the book's language is "${lang}".`,
      `Write "lang: ${tagOfFile(source.file)}" in book.yaml, or call the file ${lang}.ftl.`,
    );
}

/** A library's messages as it wrote them, and as it has them in the book's language. */
export function checkLibraryMessages(
  lang: string,
  files: Source[],
  originals: Map<string, FluentEntry>,
  diagnostics: Diagnostics,
): void {
  const check = new MessageCheck(originals, libraryLanguage(lang, files, []), diagnostics);
  for (const source of new Set([originalOf(files) ?? [], filesFor(lang, files)].flat())) check.check(source);
}

/** Reports what is wrong in the book's own messages, and what its language lacks. */
export function checkLanguage(
  file: Yaml<BookFile> | undefined,
  locales: Locales,
  language: Language,
  diagnostics: Diagnostics,
): void {
  if (!file) return;
  const { failed } = diagnostics.attempt(() => checkFiles(locales, language, diagnostics));
  const reworded = file.value.site?.words ?? {};
  const lacking = lackingIn(locales, language)
    .filter((id) => !Object.hasOwn(reworded, id))
    .sort(wordsFirst);
  if (failed || lacking.length === 0) return;
  const more = lacking.length - MOST_LISTED;
  const ids = lacking.slice(0, MOST_LISTED).join(', ') + (more > 0 ? ` and ${more} more` : '');
  diagnostics.report(
    'missing-translation',
    file.get('lang')?.span ?? file.keySpan,
    `${lacking.length === 1 ? 'One message is' : `${lacking.length} messages are`} not translated into "${locales.lang}": ${ids}.`,
    `Run "turnto translate", and fill in the blanks in ${filesFor(locales.lang, locales.own).at(-1)?.file ?? `locales/${locales.lang}.ftl`}.`,
  );
}
