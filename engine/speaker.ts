import type { PlayerWord } from '../schema/generated/words.ts';
import type { Template } from '../schema/words.ts';

/** The player is sent only the words of the "Player" groups in locales/en.ftl. */
export type Word = PlayerWord;
export type Words<Id extends string = Word> = Record<Id, Template>;

/** Gives an interface word, with its `{blanks}` filled. */
export type Say<Id extends string = Word> = (word: Id, blanks?: Record<string, string | number>) => string;

/** The template's text for this count. */
export const formFor = (template: Template, count: unknown): string =>
  typeof template === 'object'
    ? (template[`${count}`] ?? template[new Intl.PluralRules(template.lang).select(Number(count))] ?? template.other)
    : `${template}`;

export const speaker =
  <Id extends string>(words: Words<Id>): Say<Id> =>
  (word, blanks = {}) =>
    formFor(words[word], blanks.count).replace(/\{(\w+)\}/g, (blank, name: string) => String(blanks[name] ?? blank));
