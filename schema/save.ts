import type { Block, Inline } from './prose.ts';
import type { Dice, Value } from './value.ts';

export type Values = Record<string, Value>;

/** A place in the code. `unit` is a section's id, or `table:` and a table's id. */
export interface Place {
  unit: string;
  at: number;
}

/** A link met on the way. One met in a table's row keeps that row's locals. */
export interface GatheredLink extends Place {
  locals?: Values;
}

/** An effect as play knows it. One that holds always has no `id`. */
export interface EffectHandle extends Place {
  id?: number;
}

export interface ActiveEffect extends Place {
  id: number;
  /** Such as `trigger dawn`: with this, the effect is found again after its section is edited. */
  signature: string;
  locals: Values;
  hex?: string;
  /** How many more times its moment of expiry must come. */
  left?: number;
  /** How many more of its moments it lets pass. */
  wait?: number;
}

export interface Frame extends Place {
  locals: Values;
  links: GatheredLink[];
  /** The section that was called, whatever that has led to since. */
  called?: string;
  /** The caller's local that takes the result. */
  into?: string;
  /** A table's row, which acts for the frame below it. */
  row?: boolean;
  /** The active effect that is running here. */
  effect?: number;
  /** The triggers that have yet to hear the moment being announced. */
  queue?: EffectHandle[];
  /** The question that `retry` comes back to, and its spent options. */
  retry?: Place & { locals: Values; spent: number[]; asking?: boolean };
}

export type Outcome = 'win' | 'loss' | 'end' | 'stuck' | 'error' | 'returned';

export interface Ending {
  /** `returned` only ends a game that was begun as a call to one section. */
  outcome: Outcome;
  section: string;
  /** Why play is stuck or has failed. */
  message?: string;
  /** Play ended at an unfinished section. */
  todo?: boolean;
  result?: Value;
}

/** The whole state of a game, as plain JSON. */
export interface Position {
  values: Values;
  /** By id. A record holds its `$kind`, and only the fields that differ from their starts. */
  entities: Record<string, Values>;
  hexes: Record<string, Values>;
  frames: Frame[];
  effects: ActiveEffect[];
  visited: Record<string, boolean>;
  /** Options taken once, each with the moment that restores it, or "". */
  spent: Record<string, string>;
  /** The faces already rolled for the op that play has stopped in. */
  dice: number[][];
  /** Some values have yet to get their starts. */
  starting?: boolean;
  over?: Ending;
}

export interface RolledDice {
  dice: Dice;
  faces: number[];
}

export interface RollEntry {
  kind: 'roll';
  /** The name of the roll or table, if it has one. */
  label?: string;
  dice: RolledDice[];
  modifiers: { amount: number; reason: string }[];
  total: number;
  against?: { operator: string; value: number; reason: string; passed: boolean };
  /** The range of the row that it hit. */
  row?: string;
  table?: string;
  /** The rule that made the roll, if it was bookkeeping. */
  rule?: { id: string; name: string };
}

/** One thing that happened. */
export type Entry =
  | { kind: 'section'; id: string; number?: string; title: string }
  | { kind: 'text'; block: Block }
  /** A line of bookkeeping, and the rule that it comes from. */
  | { kind: 'note'; text: Inline[]; rule: { id: string; name: string } }
  | RollEntry
  | { kind: 'answer'; text: Inline[]; usual?: boolean }
  | { kind: 'ending'; ending: Ending };

/** A position, with the hash of every unit that it points into. */
export interface Snapshot {
  position: Position;
  hashes: Record<string, string>;
  random: number[];
  /** The journal's length at the time. */
  entries: number;
}

export interface Save {
  format: 'turnto-save';
  version: 1;
  book: string;
  seed: string;
  now: Snapshot;
  /** Where to resume if the book has changed under `now`, the latest first. */
  checkpoints: Snapshot[];
  journal: Entry[];
  /** What the player calls this game. */
  name?: string;
  /** The hexes that the party has stopped in, in order. */
  trail?: string[];
}
