// "Lose 2 STAMINA points", and its like.

import { isDoubtful, type Sentence } from './sentences.ts';

const AMOUNT = String.raw`(\d{1,2}|\d?d6|one|two|three|four|five|six)`;
const SCORE = '(skill|stamina|luck)';
const POINTS = '(?: points?)?';
const YOURS = `your (?:current )?${SCORE}(?: score| total)?`;
const WORDS = ['one', 'two', 'three', 'four', 'five', 'six'];

export const numberOf = (typed: string): string =>
  String(WORDS.indexOf(typed.toLowerCase()) + 1 || typed.toLowerCase());

const FORMS: [pattern: string, operator: string][] = [
  [`(?:lose|deduct|subtract) ${AMOUNT}(?: points? of)? ${SCORE}${POINTS}`, '-='],
  [`(?:lose|deduct|subtract|take) ${AMOUNT}${POINTS} (?:from|off) ${YOURS}`, '-='],
  [`reduce ${YOURS} by ${AMOUNT}${POINTS}`, '-='],
  [`(?:gain|regain|restore|recover|add) ${AMOUNT}(?: points? of)? ${SCORE}${POINTS}`, '+='],
  [`(?:add|restore) ${AMOUNT}${POINTS} to ${YOURS}`, '+='],
  [`increase ${YOURS} by ${AMOUNT}${POINTS}`, '+='],
];

/** The change is a clause of its own, addressed to the reader, and only a way on may follow it. */
const CHANGES = FORMS.map(([pattern, operator]): [RegExp, string] => [
  new RegExp(
    String.raw`^((?:|.{0,300}(?:[-–—:;] |\(|\b(?=you )))(?:you (?:must )?)?|you [^,;]{1,200},? and )(${pattern})(\)?[.!;]?|,? (?:and|then) (?:then )?(?:turn|go) to :go\[[^\]]+\][.;]?)$`,
    'i',
  ),
  operator,
]);

/** The sentence with its change as a directive that prints the author's words, if it certainly is one. */
export function withChange(sentence: Sentence): string | undefined {
  if (isDoubtful(sentence) || /["“”]/.test(sentence.plain)) return undefined;
  for (const [pattern, operator] of CHANGES) {
    const [, before, words = '', first = '', second = ''] = pattern.exec(sentence.plain) ?? [];
    if (before === undefined || new RegExp(SCORE, 'i').test(before)) continue;
    const [amount, score] = new RegExp(SCORE, 'i').test(first) ? [second, first] : [first, second];
    // The same words as they were typed, which keeps the emphasis of the rest.
    const typed = new RegExp(`[*_]*${words.replaceAll(' ', String.raw`[*_]*\s+[*_]*`)}[*_]*`);
    const [found = ''] = typed.exec(sentence.text) ?? [];
    const isBalanced = (found.match(/[*_]+/g)?.length ?? 0) % 2 === 0;
    if (!found || !isBalanced) return sentence.plain.replace(words, directive(score, operator, amount, words));
    return sentence.text.replace(found, directive(score, operator, amount, words));
  }
  return undefined;
}

const directive = (score: string, operator: string, amount: string, words: string): string =>
  `:set[${score.toLowerCase()} ${operator} ${numberOf(amount)}]{say="${words}"}`;
