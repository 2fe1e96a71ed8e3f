/** Whatever an expression can yield. Entities (`#3`), rows, set members, hexes and sections are all strings. */
export type Value = number | boolean | string | null | Value[];

export type Type =
  | { kind: 'number' | 'flag' | 'text' | 'hex' | 'reach' | 'section' | 'table' }
  /** `none` is the type of the word itself; `unknown` follows an error, and agrees with everything. */
  | { kind: 'none' | 'unknown' }
  | { kind: 'entity' | 'set' | 'row'; of: string }
  | { kind: 'list'; of: Type }
  /** A number or a word. For a table's cell, `words` are all that its column holds. */
  | { kind: 'mixed'; words?: string[] };

/** Both ends count; null is an open end. */
export type Range = [number | null, number | null];

/** The totals that one row answers to. */
export interface Totals {
  ranges: Range[];
  other?: boolean;
}

export interface Dice {
  count: number;
  sides: number;
  /** Only this many dice count: the highest if positive, the lowest if negative. */
  keep?: number;
  /** The faces are read as digits, as in d66. */
  digits?: boolean;
  /** The faces are numbered from 0, as in d0-9, which has ten sides. */
  zero?: boolean;
}
