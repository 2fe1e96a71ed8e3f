import type { Expr } from './expression.ts';
import type { Block, Inline } from './prose.ts';
import type { Totals } from './value.ts';

/** Every `to`, `body` and `after` that is a number is an offset in the same section's or table's code. */
export type Op = Action & Explained & Interruptible;

export interface Interruptible {
  /** A reader would have time to act here, so play stops first if something can be done at any time. */
  interruptible?: boolean;
}

/** What the player is told of an op's dice. */
export interface Explained {
  /** What they are rolled for. By default, the section's title. */
  purpose?: Inline[];
}

type Action =
  /** With `join`, the paragraph runs on from the last one. With `resumes`, it does so even across a call. */
  | { op: 'say'; block: Block; join?: boolean; resumes?: boolean }
  | { op: 'note'; text: Inline[] }
  | SetOp
  | { op: 'jump'; to: number }
  | { op: 'unless'; test: Expr; to: number }
  /** Moves the first item of the local `list` into a local, or jumps when none is left. */
  | { op: 'next'; list: string; into: string; to: number }
  | RollOp
  | RollTableOp
  | LinkOp
  /** The end of a section's text: its gathered links are offered. */
  | { op: 'rest' }
  /** The end of a row, a trigger or a menu item. */
  | { op: 'done' }
  | { op: 'go'; target: Target; leave?: boolean }
  | { op: 'call'; target: Target; into?: string }
  | { op: 'return'; value?: Expr }
  | { op: 'abandon'; section: string; value?: Expr }
  | { op: 'end'; outcome: 'win' | 'loss' | 'end' }
  | { op: 'todo'; note: string }
  | ChooseOp
  /** Waits for the player, who may give a secret number or go on. */
  | { op: 'pause' }
  /** An option has rejoined the text, so its question can no longer be retried. */
  | { op: 'settle' }
  | { op: 'retry' }
  | AskNumberOp
  | AskListOp
  | AskTextOp
  | { op: 'announce'; moment: string; args: Record<string, Expr> }
  | EffectOp
  | { op: 'cancel' }
  | { op: 'checkpoint' };

export interface Target {
  /** An id, or an expression that yields one. */
  section: string | Expr;
  args: Record<string, Expr>;
}

export type Assignable =
  { op: 'local'; name: string } | { op: 'state'; name: string } | { op: 'field'; kind: string; of: Expr; name: string };

export interface SetOp {
  op: 'set';
  place: Assignable;
  /** `append` and `without` are `+=` and `-=` on a list. */
  how: '=' | '+=' | '-=' | 'append' | 'without';
  value: Expr;
  /** What the player is told. Slot 0 is the value. */
  report?: Inline[];
  join?: boolean;
}

export interface RollTerm {
  value: Expr;
  /** Left out for the dice themselves. */
  reason?: Inline[];
}

export interface RollSpec {
  /** Their sum is the total. */
  terms: RollTerm[];
  /** The named roll whose modifiers apply. */
  name?: string;
  args?: Record<string, Expr>;
  /** With this, the roll yields true or false, and its cases are 1 and 0. */
  against?: {
    operator: '==' | '!=' | '<' | '<=' | '>' | '>=';
    value: Expr;
    reason: Inline[];
    /** The score is rolled too. */
    opposed?: boolean;
    /** What the player is told of each result. */
    outcomes?: { yes?: string; no?: string };
  };
  /** The one term is a test of several parts, whose 1 or 0 is not for the player to see. */
  compound?: boolean;
  /** Never taken for bookkeeping. */
  unfolded?: boolean;
}

export interface RollOp extends Explained {
  op: 'roll';
  roll: RollSpec;
  /** How its dice make a total, unless they are one handful, added up. */
  sum?: Inline[];
  into?: string;
  cases?: (Totals & { label: string; to: number })[];
}

export interface RollTableOp extends Explained {
  op: 'roll-table';
  table: string | Expr;
  add: RollTerm[];
  sum?: Inline[];
  into?: string;
}

/** What a link, an option and a menu item have in common. */
export interface Offering {
  label: Inline[];
  guard?: Expr;
  /** Shown while the guard is false. */
  why?: Inline[];
  hidden?: boolean;
  /** While this is true, it is the question's usual answer. */
  usual?: Expr;
  /** While this is true, taking it may end the game or lead away for good, so the player is always asked. */
  decisive?: Expr;
  preview?: Preview;
}

/** A test with dice in it, whose chance the player is shown beforehand. */
export interface Preview {
  label: string;
  test: Expr;
  /** Values that will have changed by the time of the roll. */
  assuming?: Record<string, Expr>;
}

export interface LinkOp extends Offering {
  op: 'link';
  /** Where the link leads, unless that is worked out in play. */
  section?: string;
  secret?: boolean;
  /** What the player types for a secret link, where that is not the section's id. */
  answer?: string;
  /** For a secret that is reached by arithmetic: what is added to this section's number. */
  offset?: number;
  /** The link's effect, followed by its `go`. */
  body: number;
}

export interface ChooseOption extends Offering {
  body: number;
  /** Spent once taken: `key` is noted until the moment, or for good. */
  once?: { key: string; until?: string };
}

export interface ChooseOp {
  op: 'choose';
  prompt: Inline[];
  options: ChooseOption[];
  /** Adds this menu's items, which come back to `after`. */
  menu?: { name: string; args: Record<string, Expr>; after: number };
  retry?: boolean;
  /** Stops for the player even when it has a usual answer. */
  pause?: boolean;
}

export interface AskNumberOp {
  op: 'ask-number';
  prompt: Inline[];
  into: string;
  min: Expr;
  max: Expr;
  usual?: Expr;
  pause?: boolean;
}

export interface AskTextOp {
  op: 'ask-text';
  prompt: Inline[];
  into: string;
}

export interface AskListOp {
  op: 'ask-list';
  prompt: Inline[];
  into: string;
  list: Expr;
  /** In `label`, `detail` and `preview`, slot 0 is the item. */
  label: Inline[];
  detail?: Inline[];
  preview?: Preview;
  hexes?: boolean;
  /** With this, the answer is a list. */
  several?: { min: Expr; max: Expr };
  /** The label of an option that picks nothing. */
  decline?: Inline[];
  usual?: Expr;
  pause?: boolean;
}

/** A trigger on a moment, a modifier of a named roll, an item in a menu, or an action: a thing done at any time. */
export interface EffectOp extends Offering {
  op: 'effect';
  type: 'trigger' | 'modifier' | 'offer' | 'action';
  /** The moment, roll or menu. Empty for an action. */
  on: string;
  /** Holds from the start of the game, without being run. */
  always?: boolean;
  /** The locals that it keeps a copy of. */
  captures: string[];
  amount?: Expr;
  /** A menu item's name on the sheet and the map. */
  because?: Inline[];
  body?: number;
  /** Holds only while the party is in this hex. */
  hex?: Expr;
  /** Ends when this is true. */
  until?: Expr;
  /** Ends when the moment has come so many times. */
  expires?: { moment: string; count: Expr };
  /** A trigger first fires when its moment comes for this time. */
  after?: Expr;
  once?: boolean;
  /** For an action that holds always but can be taken only once: noted as spent, as an option's key is. */
  key?: string;
}
