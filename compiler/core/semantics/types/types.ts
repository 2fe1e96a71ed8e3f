import type { Type, Value } from '../../../../schema/value.ts';
import { didYouMean } from '../../diagnostics/suggest.ts';
import type { TypeNode } from '../../parse/syntax.ts';
import { noteCursor } from '../names/cursor.ts';
import { reportUnknown } from '../names/resolve.ts';
import type { Symbols } from '../names/symbols.ts';

export const NUMBER: Type = { kind: 'number' };
export const FLAG: Type = { kind: 'flag' };
export const TEXT: Type = { kind: 'text' };
export const HEX: Type = { kind: 'hex' };
export const REACH: Type = { kind: 'reach' };
export const SECTION: Type = { kind: 'section' };
export const TABLE: Type = { kind: 'table' };
export const MIXED: Type = { kind: 'mixed' };
export const NONE: Type = { kind: 'none' };
export const UNKNOWN: Type = { kind: 'unknown' };

export const listOf = (of: Type): Type => ({ kind: 'list', of });

export const SIMPLE = [NUMBER, FLAG, TEXT, HEX, REACH, SECTION, TABLE];

/** What a value of the type is until it is given something. */
export function emptyValue({ kind }: Type): Value {
  return kind === 'list'
    ? []
    : kind === 'number' || kind === 'mixed'
      ? 0
      : kind === 'flag'
        ? false
        : kind === 'text'
          ? ''
          : null;
}

export function fits(given: Type, wanted: Type): boolean {
  if (given.kind === 'unknown' || wanted.kind === 'unknown') return true;
  if (given.kind === 'none') return emptyValue(wanted) === null;
  if (wanted.kind === 'mixed') return ['mixed', 'number', 'text'].includes(given.kind);
  // An empty list has items of the type `none`.
  if (given.kind === 'list') return wanted.kind === 'list' && (given.of.kind === 'none' || fits(given.of, wanted.of));
  return given.kind === wanted.kind && (!('of' in given) || ('of' in wanted && given.of === wanted.of));
}

/** The mark of a comparison between values of this type. */
export const looseFor = (type: Type | undefined): { loose?: true } => (type?.kind === 'text' ? { loose: true } : {});

/** True of `none` and `[]`, which could be of any type. */
export const isVague = (type: Type): boolean => type.kind === 'none' || (type.kind === 'list' && isVague(type.of));

export function describeType(type: Type): string {
  const a = (noun: string): string => `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
  switch (type.kind) {
    case 'flag':
      return 'true or false';
    case 'text':
    case 'none':
      return type.kind;
    case 'mixed':
      return 'a number or a word';
    case 'entity':
    case 'set':
      return a(type.of);
    case 'row':
      return `a row of ${type.of}`;
    case 'list':
      return isVague(type) ? 'an empty list' : `a list of ${writtenType(type.of)}`;
    default:
      return a(type.kind);
  }
}

export const writtenType = (type: Type): string =>
  type.kind === 'list'
    ? `list of ${writtenType(type.of)}`
    : 'of' in type
      ? type.of
      : type.kind === 'mixed'
        ? 'number or word'
        : type.kind;

export function resolveType({ name = '', of, span }: TypeNode, symbols: Symbols): Type {
  if (of) return listOf(resolveType(of, symbols));
  if (name === 'number or word') return MIXED;
  noteCursor(symbols, name, span, () => ({ what: 'type' }));
  const simple = SIMPLE.find(({ kind }) => kind === name);
  if (simple) return simple;
  const kind = symbols.scopes.idIn(symbols.kinds, { name, span });
  const set = symbols.findSet({ name, span });
  const table = symbols.findTable(name, span);
  const isKind = symbols.kinds.has(kind);
  symbols.references.add(
    isKind ? { kind: 'kind', name: kind, span } : { kind: set ? 'set' : 'table', name: set ?? table?.id, span },
  );
  if (isKind) return { kind: 'entity', of: kind };
  if (set) return { kind: 'set', of: set };
  if (table) return table.file ? { kind: 'row', of: table.id } : UNKNOWN;
  const names = [
    ...SIMPLE.map(({ kind }) => kind),
    ...[symbols.kinds, symbols.sets, symbols.tables].flatMap((declared) => symbols.scopes.visible(declared, span)),
  ];
  reportUnknown(
    symbols,
    'unknown-name',
    span,
    `There is no type "${name}".`,
    didYouMean(name, names, 'A type is number, flag, text, hex, section, or the name of a kind, a set or a table.'),
  );
  return UNKNOWN;
}
