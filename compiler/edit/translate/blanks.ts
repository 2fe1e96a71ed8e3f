import { ENGLISH, filesFor, type Locales, originalOf, shippedFor, tagsOf } from '../../core/language/book-language.ts';
import { type FluentEntry, isPrivate, readEntries, wordsFirst } from '../../core/language/entries.ts';

const commented = (text: string, mark: string): string => text.replace(/^/gm, `${mark} `).replace(/ +$/gm, '');

const HEAD = `Write each message after its "=". One that is left blank stays as the comment above it has it.
Keep each { $placeholder }, wherever your language wants it. {""} is an empty message.
docs/languages.md, in turnto's folder, explains plurals and the rest.`;

/** What follows each message's "=", by id. A later text takes the place of an earlier. */
const wordsById = (texts: string[]): Map<string, string> =>
  new Map(
    texts.flatMap((text) =>
      readEntries(text).entries.map(
        ({ id, start, end }) => [id, text.slice(start, end).replace(/^[^=]*=/, '')] as const,
      ),
    ),
  );

/** A new language starts with its own tag for lists, and with none of English's guesses at grammar. */
function startOf({ id, comment }: FluentEntry, lang: string): string {
  return id === 'listLocale' ? ` ${lang}` : (/^Default:(.*)/m.exec(comment)?.[1] ?? '');
}

/** Every message that the book's own files do not mention, blank, under what it now says. */
export function blanksFor({ lang, own, libraries }: Locales): { text: string; count: number } {
  const written = filesFor(lang, own).map(({ text }) => readEntries(text));
  const known = new Set(
    written.flatMap(({ entries, faults }) => [...entries.map(({ id }) => id), ...faults.map(({ blank }) => blank)]),
  );
  const originals = [ENGLISH, ...libraries.flatMap((files) => originalOf(files)?.text ?? [])];
  const translations = [
    ...shippedFor(lang),
    ...libraries.flatMap((files) => filesFor(lang, files).map(({ text }) => text)),
  ];
  const [original, translated] = [wordsById(originals), wordsById(translations)];
  const wanted = originals
    .flatMap((text) => readEntries(text).entries)
    .filter(({ id }) => !known.has(id) && !isPrivate(id))
    .sort((one, other) => wordsFirst(one.id, other.id));
  const blocks = wanted.flatMap((entry, at) => {
    const { id, group, comment } = entry;
    const now = translated.get(id);
    // An original's attributes serve its own grammar.
    const words = now ?? original.get(id)?.replace(/\n +\.[\w-]+ *=[\s\S]*/, '');
    const notes = [comment.replace(/\n?^Default:.*/m, ''), `${id} =${words}`].filter(Boolean).join('\n');
    const start = now === undefined && tagsOf(lang)[0] !== 'en' ? startOf(entry, lang) : '';
    const heading = group && group !== wanted[at - 1]?.group ? [commented(group, '##')] : [];
    return [...heading, `${commented(notes, '#')}\n${id} =${start || ' '}`];
  });
  return {
    text: `${[...(written.length === 0 ? [commented(HEAD, '###')] : []), ...blocks].join('\n\n')}\n`,
    count: wanted.length,
  };
}
