/** A roll in words, for the site and the terminal alike. */
import type { RollEntry } from '../schema/save.ts';
import { notationOf } from './dice.ts';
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
export function testOf({ operator, value, reason }: NonNullable<RollEntry['against']>, say: Say): string {
  return say(TESTS[operator] ?? 'exactly', { value }) + (reason && reason !== `${value}` ? ` (${reason})` : '');
}

/** "7, which is not 8 or more (hills)". Only the book knows whether that is good news. */
export const resultOf = ({ total, against }: RollEntry, say: Say): string =>
  against ? `${total}, ${say(against.passed ? 'passed' : 'failed', { test: testOf(against, say) })}` : `${total}`;

/** " +2 (your luck) −1". */
export const modifiersOf = ({ modifiers }: RollEntry): string =>
  modifiers.map(({ amount, reason }) => ` ${signed(amount)}${reason && ` (${reason})`}`).join('');

/** "Luck: 2d6 (3, 4) +2 (a charm) = 9, which is 9 or less". */
export function rollLine(roll: RollEntry, say: Say): string {
  const dice = roll.dice.map(({ dice: kind, faces }) => `${notationOf(kind)} (${faces.join(', ')})`);
  const lead = [roll.label, roll.sum, dice.join(', ')].filter(Boolean).join(': ');
  return [`${lead}${modifiersOf(roll)} = ${resultOf(roll, say)}`, roll.against?.outcome].filter(Boolean).join('. ');
}
