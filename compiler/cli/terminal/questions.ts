import type { AnyWord } from '../../../engine/book-words.ts';
import { percent, withAside } from '../../../engine/grammar.ts';
import { type Answer, type Option, type Question, secretBox, secretChoice } from '../../../engine/request.ts';
import type { Say } from '../../../engine/speaker.ts';
import { plainText } from '../../../engine/words.ts';
import { afterCommand, commandNames } from './commands.ts';

/** The options that the player is shown, each with its index in the request. */
const listed = (options: Option[]): { option: Option; index: number }[] =>
  options.flatMap((option, index) => (option.secret === undefined ? [{ option, index }] : []));

const SECRET_HINTS = { riddle: 'textRiddle', number: 'textSecretNumber' } as const;

function optionText({ label, detail, open, why, preview }: Option, usual: boolean, say: Say<AnyWord>): string {
  const asides = [
    detail && plainText(detail),
    !open && say(why ? 'textClosedBecause' : 'textClosed', { why: plainText(why ?? []) }),
    preview && `${preview.label} ${percent(preview.chance, say)}`,
    usual && say('textUsual'),
  ].flatMap((aside) => aside || []);
  const notes = asides.reduce((first, second) => (first ? say('notes', { first, second }) : second), '');
  return withAside(plainText(label).trim(), notes, say);
}

/** Actions go by letters, so that they are never mistaken for a number that is asked for. */
const letterOf = (index: number): string => (index + 10).toString(36);

export function questionText(question: Question, say: Say<AnyWord>, hasSums?: boolean): string {
  const actions = (question.actions ?? []).map(
    (action, index) => `  ${letterOf(index)}. ${optionText(action, false, say)}`,
  );
  return [
    ownText(question, say, hasSums),
    ...(actions.length > 0 ? [say('anyTime') + say('grammar-colon'), ...actions] : []),
  ].join('\n');
}

function ownText(question: Question, say: Say<AnyWord>, hasSums?: boolean): string {
  const prompt = plainText(question.prompt);
  if (question.kind === 'text') return `${prompt}\n${say('textTypeAnswer', { undo: say('commandUndo') })}`;
  if (question.kind === 'number') {
    const { min, max, usual } = question;
    return withAside(
      prompt,
      say(usual ? 'textRangeAndUsual' : 'textRange', { min, max, usual: usual?.number ?? '' }),
      say,
    );
  }
  const usual = question.kind === 'choice' ? [question.usual?.choice] : (question.usual?.choices ?? []);
  const lines = listed(question.options).map(
    ({ option, index }, place) => `  ${place + 1}. ${optionText(option, usual.includes(index), say)}`,
  );
  if (question.kind === 'several') {
    const { min, max } = question;
    const word = min === max ? 'textPickExactly' : min === 0 ? 'textPickUpTo' : 'textPickRange';
    lines.push(say(word, { ...commandNames(say), min, max, count: max }));
  } else {
    const answers = question.options.map(({ secret }) => secret);
    const box = secretBox(hasSums, answers);
    if (box) lines.push(say(SECRET_HINTS[box], commandNames(say)));
  }
  return [prompt, ...lines].filter(Boolean).join('\n');
}

/** A command may always begin with /, and must where a word is asked for. */
export const commandIn = (line: string): string => line.replace(/^\//, '');

/** What the typed line means, if anything. Whether the answer is allowed is for the game to say. */
export function readAnswer(question: Question, line: string, say: Say<AnyWord>): Answer | undefined {
  // A password may well be "map" or "help".
  if (question.kind === 'text' && !line.startsWith('/')) return { text: line };
  // A Japanese keyboard types wide digits.
  const typed = commandIn(line).replace(/[０-９]/g, (digit) => digit.normalize('NFKC'));
  if (typed === '') return question.usual;
  const action = (question.actions ?? []).findIndex(({ label }, index) =>
    [letterOf(index), plainText(label).toLowerCase()].includes(typed.toLowerCase()),
  );
  if (action >= 0) return { action };
  if (question.kind === 'text') return undefined;
  if (question.kind === 'number') return /^-?\d+$/.test(typed) ? { number: Number(typed) } : undefined;
  const shown = listed(question.options);
  const byPlace = (word: string): number | undefined =>
    /^[1-9]\d*$/.test(word) ? shown[Number(word) - 1]?.index : undefined;
  if (question.kind === 'several') {
    const choices = afterCommand('none', typed, say) === '' ? [] : typed.split(/[\s,、，]+/).map(byPlace);
    return choices.every((choice) => choice !== undefined) ? { choices } : undefined;
  }
  const target = (afterCommand('turn', typed, say) || typed.replace(/^§\s*/, '')).toLowerCase();
  const named = shown.find(({ option }) =>
    [option.to, option.hex, plainText(option.label).toLowerCase()].includes(target),
  );
  const choice = byPlace(typed) ?? named?.index;
  return choice === undefined ? secretChoice(question, target) : { choice };
}
