import type { Type } from '../../../../schema/value.ts';
import type { Span } from '../../diagnostics/source.ts';
import { lastNameIn } from '../../diagnostics/source.ts';
import { didYouMean } from '../../diagnostics/suggest.ts';
import { noteCursor } from '../names/cursor.ts';
import { reportUnknown, resolveSection, resolveTable } from '../names/resolve.ts';
import type { Symbols } from '../names/symbols.ts';
import type { Checked, Env } from './env.ts';
import { describeType } from './types.ts';

// Sets, rows, hexes, sections and tables are all written as bare words or numbers, and known by the type that is wanted.

export function wordsOf(type: Type, symbols: Symbols): string[] | undefined {
  switch (type.kind) {
    case 'set':
      return [...(symbols.sets.get(type.of)?.members.keys() ?? [])];
    case 'row':
      return symbols.findTable(type.of)?.table.rows.map(({ key }) => key);
    case 'hex':
      return Object.keys(symbols.map?.hexes ?? {});
    default:
      return undefined;
  }
}

export const isNamedByWords = ({ kind }: Type): boolean => ['set', 'row', 'hex', 'section', 'table'].includes(kind);

/** The value that the word stands for in this type, if it has one. */
export function findWord(word: string, type: Type, symbols: Symbols, at?: Span): string | undefined {
  if (type.kind === 'section') return symbols.findSection(word, at)?.id;
  if (type.kind === 'table') return symbols.findTable(word, at)?.id;
  return wordsOf(type, symbols)?.find((candidate) => candidate === word || candidate.replace(/[- ]/g, '_') === word);
}

export function checkWord(word: string, span: Span, type: Type, env: Env): Checked {
  const { symbols } = env;
  noteCursor(symbols, word, span, () => ({ what: 'word', type }));
  const found = findWord(word, type, symbols, span);
  if (type.kind === 'section') resolveSection(symbols, { id: word, span }, 'value');
  else if (found !== undefined && type.kind === 'table') resolveTable(symbols, word, span);
  else if (found !== undefined && (type.kind === 'set' || type.kind === 'row'))
    symbols.references.add({
      kind: type.kind === 'set' ? 'word' : 'row',
      name: found,
      owner: type.of,
      span: lastNameIn(span, word),
    });
  if (found !== undefined) return env.literal(found, type);
  if (type.kind === 'section') return env.unknown;
  if (type.kind === 'table') resolveTable(symbols, word, span);
  else if (type.kind === 'hex')
    reportUnknown(
      symbols,
      'unknown-name',
      span,
      `There is no hex ${word} on the map.`,
      'A hex is two digits of column, then two of row, as in 0412.',
    );
  else {
    const words = wordsOf(type, symbols) ?? [];
    const key = 'of' in type && typeof type.of === 'string' && symbols.claimed.has(type.of) && type.of;
    const listed = key
      ? `Add it under "${key}:" in book.yaml.`
      : `They are ${words.slice(0, 20).join(', ')}${words.length > 20 ? '…' : '.'}`;
    reportUnknown(
      symbols,
      'unknown-name',
      span,
      key ? `"${word}" is not among the book's ${key}.` : `"${word}" is not ${describeType(type)}.`,
      /^\d/.test(word) ? listed : didYouMean(word, words, listed),
      words,
    );
  }
  return env.unknown;
}
