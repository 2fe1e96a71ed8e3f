import type { Inline } from './prose.ts';
import type { Dice, Type, Value } from './value.ts';

export type BinaryOperator = '+' | '-' | '*' | '/' | '==' | '!=' | '<' | '<=' | '>' | '>=' | 'and' | 'or';

/** The functions that work out an expression for each item of a list. */
export type ListFunction = 'where' | 'sum' | 'any' | 'all' | 'most' | 'least' | 'sorted' | 'each';

export type Builtin =
  | 'min'
  | 'max'
  | 'divide_up'
  | 'remainder'
  | 'is_number'
  /** A number or a word, where only a number will do. */
  | 'as_number'
  | 'dice'
  | 'pick'
  | 'count'
  | 'first'
  | 'last'
  | 'take'
  | 'item'
  | 'contains'
  | 'append'
  | 'without'
  | 'join'
  | 'plural'
  | 'capital'
  | 'rows'
  | 'within'
  | 'hexes'
  | 'neighbour'
  | 'neighbours'
  | 'distance'
  | 'nearest'
  | 'road'
  | 'river'
  | 'reaches'
  | 'banks'
  | 'downstream'
  | 'upstream';

interface Comparing {
  /** It compares texts. In a book that has typed words, that ignores case, accents and spaces. */
  loose?: boolean;
}

/** A checked expression: every name in it is resolved. */
export type Expr =
  | { op: 'value'; value: Value }
  | { op: 'local'; name: string }
  | { op: 'state'; name: string }
  /** A formula's argument, or the item that a list function has reached. */
  | { op: 'slot'; index: number }
  | { op: 'formula'; id: string; args: Expr[] }
  | { op: 'field'; kind: string; of: Expr; name: string }
  | ({ op: 'lookup'; table: string; key: Expr } & Comparing)
  | { op: 'column'; table: string; row: Expr; name: string }
  | { op: 'cell'; table: string; row: Expr; across: Expr; part: number }
  | { op: 'dice'; dice: Dice }
  | { op: 'not' | 'negate'; of: Expr }
  /** With `sum`, its dice are reported as one roll, in those words. For a comparison, they word its left side. */
  | ({ op: 'binary'; operator: BinaryOperator; left: Expr; right: Expr; sum?: Inline[] } & Comparing)
  | { op: 'if'; test: Expr; yes: Expr; no: Expr }
  | { op: 'over'; fn: ListFunction; list: Expr; slot: number; body: Expr }
  | ({ op: 'builtin'; fn: Builtin; args: Expr[] } & Comparing)
  | { op: 'list'; items: Expr[] }
  | { op: 'new'; kind: string; fields: Record<string, Expr> }
  | { op: 'visited'; section: string }
  | { op: 'modifiers'; roll: string; args: Record<string, Expr> }
  /** A value as the reader sees it: an entity's name, a row's label, a list with commas. */
  | { op: 'words'; of: Expr; as: Type };
