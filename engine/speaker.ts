import type { PlayerWord } from '../schema/generated/words.ts';
import type { Template } from '../schema/words.ts';

/** The player is sent only the words of the "Player" groups in locales/en.ftl. */
export type Word = PlayerWord;
export type Words<Id extends string = Word> = Record<Id, Template>;

export type Blanks = Record<string, string | number>;

/** Gives an interface word, with its `{blanks}` filled. */
export type Say<Id extends string = Word> = (word: Id, blanks?: Blanks) => string;

/** The template's text for this count. */
const formFor = (template: Template, count: unknown): string =>
  typeof template === 'object'
    ? (template[`${count}`] ?? template[new Intl.PluralRules(template.lang).select(Number(count))] ?? template.other)
    : `${template}`;

export const speaker =
  <Id extends string>(words: Words<Id>): Say<Id> =>
  (word, blanks = {}) =>
    formFor(words[word], blanks.count).replace(/\{(\w+)\}/g, (blank, name: string) => String(blanks[name] ?? blank));

/** A word whose blanks hold more than text, such as a link: its pieces, in the language's order. */
export const piecesFor = <Id extends string, Part>(
  say: Say<Id>,
  word: NoInfer<Id>,
  blanks: Record<string, Part | Part[]>,
): (Part | string)[] =>
  say(word, 'count' in blanks ? { count: String(blanks.count) } : {})
    .split(/\{(\w+)\}/)
    .flatMap((piece, at): Part | string | Part[] => (at % 2 ? (blanks[piece] ?? '') : piece))
    .filter(Boolean);
