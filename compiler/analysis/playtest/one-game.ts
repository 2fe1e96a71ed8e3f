import { AnswerError } from '../../../engine/interruptions.ts';
import { advance } from '../../../engine/machine.ts';
import { startPosition } from '../../../engine/position.ts';
import { Random } from '../../../engine/random.ts';
import { type Answer, answerGivingUp, isQuestion } from '../../../engine/request.ts';
import type { Rulebook } from '../../../engine/rulebook.ts';
import type { Driver } from '../../../engine/run.ts';
import type { Ending, Entry, Position } from '../../../schema/save.ts';
import { answererFor, type LoadedPolicy, messageOf } from './policy.ts';

export interface PlayedGame {
  ending: Ending;
  answers: Answer[];
  position: Position;
}

export interface GamePlan {
  seed: string;
  policy: LoadedPolicy;
  maxSteps: number;
  /** Gives the hooks that watch this game. */
  watch?(position: Position): Omit<Driver, 'roll'>;
  hear?(entries: Entry[]): void;
}

/** After so many actions that open no answer to a closed question, a game is taken to be stuck. */
const MOST_TRIES = 200;

/** Enough for a walk through every section of a long book. */
export const defaultMaxSteps = (sections: number): number => Math.max(10_000, sections * 4);

/** Plays a game to its end, with the dice that `Game` would roll for the same seed. */
export function playOneGame(book: Rulebook, { seed, policy, maxSteps, watch, hear }: GamePlan): PlayedGame {
  const position = startPosition(book);
  const dice = new Random(seed);
  const driver: Driver = { ...watch?.(position), roll: (wanted) => dice.roll(wanted) };
  const answerTo = answererFor(policy, book, position, seed);
  const answers: Answer[] = [];
  const stop = (outcome: 'stuck' | 'error', section: string, message: string): PlayedGame => {
    const ending = { outcome, section, message };
    hear?.([{ kind: 'ending', ending }]);
    return { ending, answers, position };
  };

  let tries = 0;
  let { request, entries } = advance(book, position, undefined, driver);
  for (hear?.(entries); isQuestion(request); hear?.(entries)) {
    const { section } = request;
    if (answers.length >= maxSteps) return stop('stuck', section, `The game has not ended after ${maxSteps} steps.`);
    let answer: Answer;
    try {
      const givingUp = answerGivingUp(request);
      if (givingUp) tries++;
      else if (position.frames.every(({ action }) => !action)) tries = 0;
      answer = givingUp && tries > MOST_TRIES ? givingUp : answerTo(request, entries);
    } catch (error) {
      return stop('error', section, `The policy failed: ${messageOf(error)}`);
    }
    try {
      ({ request, entries } = advance(book, position, answer, driver));
    } catch (error) {
      if (!(error instanceof AnswerError)) throw error;
      return stop('error', section, `The policy answered ${JSON.stringify(answer)}. ${error.message}`);
    }
    answers.push(answer);
  }
  if (request.kind === 'load') return stop('error', request.section, `There is no section "${request.section}".`);
  return { ending: position.over as Ending, answers, position };
}
