import { type Answer, type Option, type Question, secretBox, secretChoice } from '../../../engine/request.ts';
import type { Say } from '../../../engine/speaker.ts';
import { plainText } from '../../../engine/words.ts';
import { percent } from '../../output/text/layout.ts';

/** The options that the player is shown, each with its index in the request. */
const listed = (options: Option[]): { option: Option; index: number }[] =>
  options.flatMap((option, index) => (option.secret === undefined ? [{ option, index }] : []));

const SECRET_HINTS = {
  riddle: 'If you know where to turn, type "turn to" and the answer.',
  number: 'For a secret number, type "turn to" and the number.',
};

function optionText({ label, detail, open, why, preview }: Option, usual: boolean): string {
  const asides = [
    detail && plainText(detail),
    !open && (why ? `closed: ${plainText(why)}` : 'closed'),
    preview && `${preview.label} ${percent(preview.chance, 0)}`,
    usual && 'usual',
  ].filter(Boolean);
  return plainText(label).trim() + (asides.length > 0 ? ` (${asides.join('; ')})` : '');
}

/** Actions go by letters, so that they are never mistaken for a number that is asked for. */
const letterOf = (index: number): string => (index + 10).toString(36);

export function questionText(question: Question, say: Say, hasSums?: boolean): string {
  const actions = (question.actions ?? []).map((action, index) => `  ${letterOf(index)}. ${optionText(action, false)}`);
  return [ownText(question, say, hasSums), ...(actions.length > 0 ? [`${say('anyTime')}:`, ...actions] : [])].join(
    '\n',
  );
}

function ownText(question: Question, say: Say, hasSums?: boolean): string {
  const prompt = plainText(question.prompt);
  if (question.kind === 'number') {
    return `${prompt} (${question.min} to ${question.max}${question.usual ? `; usually ${question.usual.number}` : ''})`;
  }
  const usual = question.kind === 'choice' ? [question.usual?.choice] : (question.usual?.choices ?? []);
  const lines = listed(question.options).map(
    ({ option, index }, place) =>
      `  ${place + 1}. ${optionText(option.role ? { ...option, label: [say(option.role)] } : option, usual.includes(index))}`,
  );
  if (question.kind === 'several') {
    const count = question.min === question.max ? question.min : `${question.min} to ${question.max}`;
    lines.push(`Choose ${count}, with spaces between${question.min === 0 ? ', or type "none"' : ''}.`);
  } else {
    const answers = question.options.map(({ secret }) => secret);
    const box = secretBox(hasSums, answers);
    if (box) lines.push(SECRET_HINTS[box]);
  }
  return [prompt, ...lines].filter(Boolean).join('\n');
}

/** What the typed line means, if anything. Whether the answer is allowed is for the game to say. */
export function readAnswer(question: Question, typed: string): Answer | undefined {
  if (typed === '') return question.usual;
  const action = (question.actions ?? []).findIndex(({ label }, index) =>
    [letterOf(index), plainText(label).toLowerCase()].includes(typed.toLowerCase()),
  );
  if (action >= 0) return { action };
  if (question.kind === 'number') return /^-?\d+$/.test(typed) ? { number: Number(typed) } : undefined;
  const shown = listed(question.options);
  const byPlace = (word: string): number | undefined =>
    /^[1-9]\d*$/.test(word) ? shown[Number(word) - 1]?.index : undefined;
  if (question.kind === 'several') {
    const choices = typed.toLowerCase() === 'none' ? [] : typed.split(/[\s,]+/).map(byPlace);
    return choices.every((choice) => choice !== undefined) ? { choices } : undefined;
  }
  const target = typed.replace(/^(turn to\s|§)\s*/i, '').toLowerCase();
  const named = shown.find(({ option }) =>
    [option.to, option.hex, plainText(option.label).toLowerCase()].includes(target),
  );
  const choice = byPlace(typed) ?? named?.index;
  return choice === undefined ? secretChoice(question, target) : { choice };
}
