import type { RollEntry } from '../schema/save.ts';
import type { Dice } from '../schema/value.ts';
import { inEnglish } from './book-words.ts';
import type { Blanks, Word } from './speaker.ts';

// An op works out all that it needs before it changes anything, so one that is interrupted can simply be run again.
// The first two are not Errors, because they are routine and a stack trace is costly.

export class NeedRoll {
  constructor(
    readonly dice: Dice,
    readonly roll?: RollEntry,
  ) {}
}

export class NeedSection {
  constructor(readonly id: string) {}
}

/** Its `message` is in English, for programs. A reader is told its `word`, in the book's language. */
class Fault extends Error {
  constructor(
    readonly word: Word,
    readonly blanks?: Blanks,
  ) {
    super(inEnglish(word, blanks));
  }
}

/** A fault in the book that only shows in play. It ends the game with the outcome `error`. */
export class PlayError extends Fault {}

/** An answer that the request does not allow. The position is left as it was. */
export class AnswerError extends Fault {}
