// Just enough English to make a book's own words agree with what is put into them.

/** The item that a list function has reached. */
export const ITEM = 'they';

export const possessive = (noun: string): string => ({ you: 'your', [ITEM]: 'their' })[noun] ?? `${noun}’s`;

export const withArticle = (noun: string): string => `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;

/** A guess from the spelling: "arrows", "Gold Pieces" and "flasks of oil" are plural; "fitness" and "bonus" are not. */
export const looksPlural = (words: string): boolean => /\p{L}[^sui\P{L}]s$/iu.test(words.replace(/ of .*/, ''));

const isPlural = (subject: string): boolean =>
  subject === 'you' || subject === ITEM || looksPlural(/^(?:your|their|\S+’s) (\S+)$/.exec(subject)?.[1] ?? '');

export const is = (subject: string, negated = false): string =>
  `${subject} ${isPlural(subject) ? 'are' : 'is'}${negated ? ' not' : ''}`;

const IRREGULAR: Record<string, string> = { is: 'are', has: 'have', was: 'were' };

const pluralVerb = (verb: string): string =>
  IRREGULAR[verb] ?? verb.replace(/(?<=..)ies$/, 'y').replace(/(?<=ss|sh|ch|x|o)es$|(?<!s)s$/, '');

/** Fills in `{who}`. Where it opens the words, its verb agrees: "{who} is hurt" gives "you are hurt". */
export const about = (words: string, who: string): string =>
  words
    .replace(/^\{who\} (\p{L}+s)\b/u, (whole, verb: string) => (isPlural(who) ? `{who} ${pluralVerb(verb)}` : whole))
    .replace(/\{who\}(['’]s)?/g, (_, owns?: string) => (owns ? possessive(who) : who));
