/** How the book's language puts together what is only known in play. */
import type { Say } from './speaker.ts';
import { inflect, pairsIn } from './word-lists.ts';

const listFormats = new Map<string, Intl.ListFormat>();

/** "a, b, c", leaving out what is empty. */
export const withCommas = (items: unknown[], say: Say): string => items.filter(Boolean).join(say('grammar-comma'));

/** "a, b and c". */
export function listOf(items: string[], say: Say): string {
  const [and, locale] = [say('grammar-and'), say('listLocale')];
  if (items.length < 2) return items.join('');
  if (and) return withCommas(items.slice(0, -1), say) + and + items.at(-1);
  const format = listFormats.get(locale) ?? new Intl.ListFormat(locale);
  listFormats.set(locale, format);
  return format.format(items);
}

/** One sentence after another, leaving out what is empty. */
export const inSentences = (sentences: unknown[], say: Say): string =>
  sentences.filter(Boolean).join(say('grammar-space'));

/** "Luck: 9", or the value alone if it has no label. */
export const labelled = (label: string | undefined, value: string | number, say: Say): string =>
  label ? say('labelled', { label, text: value }) : `${value}`;

/** "8 or more (hills)", or the text alone if there is no note. */
export const withAside = (text: string, note: string | number | false | undefined, say: Say): string =>
  note ? say('with-aside', { text, aside: note }) : text;

/** By the language's regular endings: "torches", "ponies", "pig-men". */
export function pluralOf(noun: string, say: Say): string {
  const head = say('grammar-head') === 'first' ? /^[^\s-]+/ : /[^\s-]+$/;
  return noun.replace(head, (word) => inflect(word, pairsIn(say('grammar-plurals'))) ?? word);
}

/** "3 wounds". A language with a third form for some numbers takes that too. */
export const counted = (say: Say, count: number, one: string, many = pluralOf(one, say), third = many): string =>
  say('counted', { count, one, many, third });

/** Never rounds a mere likelihood to a certainty. */
export function percent(chance: number, say: Say): string {
  const rounded = Math.round(chance * 100);
  const [sign, shown] =
    rounded === 0 && chance > 1e-9 ? ['<', 1] : rounded === 100 && chance < 1 - 1e-9 ? ['>', 99] : ['', rounded];
  return sign + (shown / 100).toLocaleString(say('listLocale'), { style: 'percent', numberingSystem: 'latn' });
}
