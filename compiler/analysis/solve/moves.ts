import { facesOf } from '../../../engine/dice.ts';
import { allWays, waysOf } from '../../../engine/distribution.ts';
import { openAmong } from '../../../engine/player.ts';
import type { Answer, Question } from '../../../engine/request.ts';
import type { Dice } from '../../../schema/value.ts';

/** One throw that makes the total. The engine reads nothing else from the faces. */
export function facesFor(dice: Dice, total: number): number[] {
  const { count, keep = count, digits } = dice;
  const [low, high] = facesOf(dice);
  if (digits) return [...String(total)].map(Number);
  const kept = Math.min(count, Math.abs(keep));
  const even = (index: number): number => Math.floor((total + index) / kept);
  return Array.from({ length: count }, (_, index) => (index < kept ? even(index) : keep > 0 ? low : high));
}

/** A throw for each total, with its chance. Even the thinnest tail keeps its full precision. */
export function throwsOf(dice: Dice): { faces: number[]; chance: number }[] {
  const ways = waysOf(dice);
  const all = allWays(ways);
  return [...ways].map(([total, count]) => {
    const shift = all.toString(2).length - count.toString(2).length + 64;
    return {
      faces: facesFor(dice, total),
      chance: (Number((count << BigInt(shift)) / all) / 2 ** 64) * 2 ** (64 - shift),
    };
  });
}

function* subsets(from: number, size: number, count: number): Generator<number[]> {
  if (count === 0) yield [];
  for (let first = from; count > 0 && first <= size - count; first++) {
    for (const rest of subsets(first + 1, size, count - 1)) yield [first, ...rest];
  }
}

/** Every answer that the question allows, riddles and actions included. Giving up is never the best. */
export function* answersTo(question: Question, guesses: () => string[]): Generator<Answer> {
  yield* question.kind === 'text' ? guesses().map((text) => ({ text })) : ownAnswersTo(question);
  for (const action of openAmong(question.actions)) yield { action };
}

function* ownAnswersTo(question: Exclude<Question, { kind: 'text' }>): Generator<Answer> {
  if (question.kind === 'choice') {
    for (const choice of openAmong(question.options)) yield { choice };
    return;
  }
  for (let number = question.min; number <= question.max; number++) {
    if (question.kind === 'number') yield { number };
    else for (const choices of subsets(0, question.options.length, number)) yield { choices };
  }
}
