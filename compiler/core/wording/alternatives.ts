import { plainText } from '../../../engine/words.ts';
import type { Expr } from '../../../schema/expression.ts';
import type { Inline, Variation } from '../../../schema/prose.ts';
import { type Message, msg, type Said } from '../language/message.ts';
import type { ConditionPhrase } from '../parse/syntax.ts';
import { testOf } from './conditions.ts';
import { tidy } from './sentences.ts';
import { constantOf, type Wording } from './wording.ts';

// On paper, words that depend on play stand in brackets, each after the words that say when they apply.

type Case = [when: Message, words: Inline[]];

/** How the words stand in their sentence. */
type Setting = Pick<ConditionPhrase, 'spaced' | 'follows'>;

const isSentence = (words: Inline[]): boolean => /^\P{Ll}.*[.!?…。！？]["”’'»)\s]*$/su.test(plainText(words));
const isEnding = (words: Inline[]): boolean => /^\p{Ll}{0,3}$/u.test(plainText(words));

/** The author's words keep their own look, and ours have that of an aside. */
function bracketed(cases: Case[], { follows }: Setting, { language }: Wording): Inline[] {
  const whole = cases.every(([, words]) => isSentence(words));
  const authors = new Map<Inline, Inline[]>();
  const [first, ...rest] = cases.map(([when, [opening = '', ...more]], index): Said => {
    // The bracket does the work of a comma that the words begin with.
    const text = [typeof opening === 'string' ? opening.replace(/^,\s*/, '') : opening, ...more];
    const holder: Inline = { type: 'em', children: text };
    authors.set(holder, text);
    const opens = index === 0 && !follows && /^\p{Lu}/u.test(plainText(text));
    return msg(whole || opens ? 'case-sentence' : 'case-words', { when, words: [holder] });
  });
  if (!first) return [];
  const all = rest.reduce(
    (earlier, later) => msg(whole ? 'cases-of-sentences' : 'cases-of-words', { earlier, later }),
    first,
  );
  const prose = language.prose(msg('cases-in-brackets', { cases: all }));
  return tidy(prose.flatMap((node): Inline[] => authors.get(node) ?? [{ type: 'condition', children: [node] }]));
}

export function conditionWords(
  test: Expr,
  [yes = [], no = []]: Inline[][],
  setting: Setting,
  wording: Wording,
): Inline[] {
  const isJoined = setting.follows && !setting.spaced;
  const known = constantOf(test, wording);
  if (known !== undefined) return known ? yes : no;
  const given = [yes, no].filter((words) => words.length > 0);
  // Such as "egg(s)".
  if (isJoined && given.length === 1 && given.every(isEnding))
    return wording.language.prose(msg('cases-in-brackets', { cases: given.flat() }));
  const when = msg('if', { test: testOf(test, wording, yes.length === 0) });
  const cases = given.map((words, index): Case => [index === 0 ? when : msg('otherwise'), words]);
  const gap = isJoined && given.some((words) => plainText(words).startsWith(',')) ? [' '] : [];
  return [...gap, ...bracketed(cases, setting, wording)];
}

/** A sequence tells a story, so a reader gets all of it. Of texts that only lend variety, one is enough. */
export function variationWords(
  order: Variation['order'],
  parts: Inline[][],
  setting: Setting,
  wording: Wording,
): Inline[] {
  if (order !== 'sequence') return parts.find((words) => words.length > 0) ?? [];
  const when = (index: number): Message =>
    index < parts.length - 1 ? msg('case-time', { number: index + 1 }) : msg('case-after-time', { number: index });
  return bracketed(
    parts.flatMap((words, index): Case[] => (words.length > 0 ? [[when(index), words]] : [])),
    setting,
    wording,
  );
}
