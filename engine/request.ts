import type { Inline } from '../schema/prose.ts';
import type { Ending, RollEntry } from '../schema/save.ts';
import type { Dice } from '../schema/value.ts';

export interface Option {
  label: Inline[];
  /** Small print, which helps to choose and is left out of the journal. */
  detail?: Inline[];
  open: boolean;
  /** Why it is closed. */
  why?: Inline[];
  /** The section that a link leads to. */
  to?: string;
  /** The hex that it stands for. */
  hex?: string;
  /** A riddle's answer: never list this option; take it when the player types this. */
  secret?: string;
  /** The chance, from 0 to 1, of what the author chose to preview. */
  preview?: { label: string; chance: number };
}

interface Asked {
  prompt: Inline[];
  /** The section that asks. */
  section: string;
  /** Stop for the player even if there is a usual answer. */
  pause?: boolean;
}

/** A decision for the player. Options are answered by their index in `options`. */
export type Question =
  | (Asked & { kind: 'choice'; options: Option[]; usual?: { choice: number } })
  | (Asked & { kind: 'number'; min: number; max: number; usual?: { number: number } })
  | (Asked & { kind: 'several'; options: Option[]; min: number; max: number; usual?: { choices: number[] } });

/** Why the machine has stopped. */
export type Request =
  | Question
  /** `roll` is what the dice are part of. Its total and its result mean nothing yet. */
  | { kind: 'roll'; dice: Dice; roll?: RollEntry }
  /** Add this section to the rulebook, then go on with no answer. */
  | { kind: 'load'; section: string }
  | { kind: 'over'; ending: Ending };

export type Answer = { choice: number } | { number: number } | { choices: number[] } | { faces: number[] };

export const isQuestion = (request: Request): request is Question =>
  request.kind === 'choice' || request.kind === 'number' || request.kind === 'several';

/** What has been typed, in the form that riddles' answers have. */
export const guessOf = (typed: string): string => typed.trim().replace(/^§\s*/, '').replace(/\s+/g, '-').toLowerCase();

/** The option that the player has typed the answer to, if any. */
export function secretChoice(request: Request, typed: string): { choice: number } | undefined {
  if (request.kind !== 'choice') return undefined;
  const guess = guessOf(typed);
  const choice = request.options.findIndex((option) => option.open && option.secret === guess);
  return choice < 0 ? undefined : { choice };
}
