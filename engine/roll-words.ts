/** A roll in words, for the site and the terminal alike. */

import type { RollEntry } from '../schema/save.ts';
import type { Dice } from '../schema/value.ts';
import { notationOf } from './dice.ts';
import { inSentences, labelled, withAside, withCommas } from './grammar.ts';
import type { Say, Word } from './speaker.ts';

const TESTS: Record<string, Word> = {
  '>=': 'orMore',
  '<=': 'orLess',
  '>': 'moreThan',
  '<': 'lessThan',
  '!=': 'otherThan',
};

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** "8 or more (hills)". */
export const testOf = ({ operator, value, reason }: NonNullable<RollEntry['against']>, say: Say): string =>
  withAside(say(TESTS[operator] ?? 'exactly', { value }), reason !== `${value}` && reason, say);

/** "7, which is not 8 or more (hills)". Only the book knows whether that is good news. */
export const resultOf = ({ total, against }: RollEntry, say: Say): string =>
  against
    ? say('rollResult', { total, verdict: say(against.passed ? 'passed' : 'failed', { test: testOf(against, say) }) })
    : `${total}`;

/** " +2 (your luck) −1". */
const modifiersOf = ({ modifiers }: RollEntry, say: Say): string =>
  modifiers.map(({ amount, reason }) => ` ${withAside(signed(amount), reason, say)}`).join('');

export function diceText({ keep, ...all }: Dice, say: Say): string {
  const dice = notationOf(all, say('dieLetter'));
  return keep ? say(keep > 0 ? 'diceHighest' : 'diceLowest', { dice, count: Math.abs(keep) }) : dice;
}

export const facesText = (faces: number[], say: Say): string => withCommas(faces.map(String), say);

/** "Luck: 2d6 (3, 4) +2 (a charm) = 9, which is 9 or less". */
export function rollLine(roll: RollEntry, say: Say): string {
  const dice = roll.dice.map(({ dice: kind, faces }) => withAside(diceText(kind, say), facesText(faces, say), say));
  const sum = dice.length > 0 ? labelled(roll.sum, withCommas(dice, say), say) : (roll.sum ?? '');
  const line = `${sum ? labelled(roll.label, sum, say) : (roll.label ?? '')}${modifiersOf(roll, say)} = ${resultOf(roll, say)}`;
  const outcome = roll.against?.outcome;
  return outcome ? inSentences([line + say('grammar-full-stop'), outcome], say) : line;
}
