import { type Answer, guessOf, type Option, type Question } from '../../../engine/request.ts';
import { LONGEST_TYPED, tidyTyped } from '../../../engine/typed-words.ts';
import { plainText } from '../../../engine/words.ts';

export type Written = string | number | (string | number)[];

const plain = (text: string): string => text.toLowerCase().replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim();

export const contains = (text: string, part: string | number): boolean => plain(text).includes(plain(String(part)));

/** The options that these words could mean, the likeliest first. */
export function optionsMeant(options: Option[], written: string | number): number[] {
  const words = plain(String(written));
  const rank = ({ label, hex, to, secret, role }: Option): number => {
    if (secret !== undefined) return secret === words || to === guessOf(words) ? 0 : -1;
    const text = plain(plainText(label));
    if (text === words || hex === words || to === words) return 0;
    if (role) return -1;
    return text.startsWith(words) ? 1 : text.includes(words) ? 2 : -1;
  };
  const ranked = options.map((option, index) => ({ index, rank: rank(option) })).filter(({ rank }) => rank >= 0);
  return ranked.sort((a, b) => a.rank - b.rank).map(({ index }) => index);
}

/** The question's options, and then what may be done at any time. */
export const offeredBy = (question: Question): Option[] => [
  ...('options' in question ? question.options : []),
  ...(question.actions ?? []),
];

/** The written answer as the engine takes it, if it fits the question or names an action. */
export function answerFor(question: Question, written: Written): Answer | undefined {
  const all = offeredBy(question);
  const meant = typeof written === 'string' ? optionsMeant(all, written).find((index) => all[index]?.open) : undefined;
  const action = (meant ?? -1) - (all.length - (question.actions?.length ?? 0));
  if (question.kind === 'text') {
    // Any word may be the answer, so only its whole label means an action.
    if (action >= 0 && plain(plainText(all[action]?.label ?? [])) === plain(String(written))) return { action };
    const text = Array.isArray(written) ? '' : tidyTyped(String(written));
    return text && text.length <= LONGEST_TYPED ? { text } : undefined;
  }
  if (action >= 0) return { action };
  if (question.kind === 'number') {
    return typeof written === 'number' && written >= question.min && written <= question.max
      ? { number: written }
      : undefined;
  }
  const { options } = question;
  if (question.kind === 'choice') {
    const choice = Array.isArray(written)
      ? undefined
      : optionsMeant(options, written).find((index) => options[index]?.open);
    return choice === undefined ? undefined : { choice };
  }
  const choices: number[] = [];
  for (const one of [written].flat()) {
    const choice = optionsMeant(options, one).find((index) => !choices.includes(index));
    if (choice === undefined) return undefined;
    choices.push(choice);
  }
  return choices.length >= question.min && choices.length <= question.max ? { choices } : undefined;
}

export function describeQuestion(question: Question): string {
  const prompt = plainText(question.prompt);
  const allowed =
    question.kind === 'number'
      ? `a number from ${question.min} to ${question.max}`
      : question.kind === 'text'
        ? `a text of 1 to ${LONGEST_TYPED} characters`
        : offeredBy(question)
            .map(({ label, open }) => `"${plainText(label)}"${open ? '' : ' (closed)'}`)
            .join(', ');
  return `${prompt ? `"${prompt}"` : 'the question'} in ${question.section}: ${allowed}`;
}
