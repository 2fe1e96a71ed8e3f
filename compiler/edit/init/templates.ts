import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { tagsOf } from '../../core/language/book-language.ts';
import { isLocale } from '../../core/language/grammar.ts';
import { Misuse } from '../../host/failure.ts';
import { PACKAGE_ROOT } from '../../host/package.ts';
import type { NewFiles } from '../../host/write/new-files.ts';
import { readFolder } from '../../output/site/files.ts';
import { schemaHint } from './schema-hint.ts';

export type Starter = 'classic' | 'story';

const TEMPLATES = join(PACKAGE_ROOT, 'templates');

const SCHEMAS = [
  ['book.yaml', 'book'],
  ['scenarios/', 'scenario'],
  ['tables/', 'table'],
] as const;

/** npm leaves some dotted names out of a package, so the templates spell the dot. */
export const template = (name: string): NewFiles =>
  new Map([...readFolder(join(TEMPLATES, name))].map(([path, bytes]) => [path.replace(/^dot-/, '.'), bytes]));

/** "pt_br" is taken for "pt-BR", and "deu" for "de". */
export function tagOf(written: string, shipped: string[]): string {
  const tag = written.replaceAll('_', '-');
  const [canonical] = /^[a-z]{2,3}(-[a-z\d]{2,8})*$/i.test(tag) && isLocale(tag) ? Intl.getCanonicalLocales(tag) : [];
  if (canonical) return canonical;
  throw new Misuse(`"${written}" is not a language tag. Give one of ${shipped.join(', ')}, or another such as nl.`);
}

/** The files of a book to write over, in `lang` if there is a translation, and otherwise in English. */
export function starter(name: Starter, lang?: string): { files: NewFiles; note?: string } {
  const shipped = ['en', ...readdirSync(join(TEMPLATES, 'translations'))];
  const tag = lang === undefined ? undefined : tagOf(lang, shipped);
  const found = tagsOf(tag ?? 'en').findLast((each) => shipped.includes(each));
  const files = template(found && found !== 'en' ? join('translations', found, name) : name);
  if (tag) {
    const book = String(files.get('book.yaml')).replace(/^lang:.*\n/m, '');
    files.set('book.yaml', book.replace(/^start:/m, `lang: ${tag}\nstart:`));
  }
  for (const [path, text] of files) {
    const schema = SCHEMAS.find(([start]) => path.startsWith(start))?.[1];
    if (schema) files.set(path, schemaHint(schema) + text);
  }
  if (found) return { files };
  const note = [
    `turnto has no words in "${tag}", only in ${shipped.join(', ')}. So the story is in English, and so is what turnto adds to it.`,
    'For those words, run "npx turnto translate" in the book, and fill in the file that it writes.',
  ];
  return { files, note: note.join('\n') };
}
