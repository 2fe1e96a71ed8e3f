import type { ValueSpec } from '../../../schema/generated/book.ts';
import type { Yaml } from '../parse/yaml.ts';
import { isMapping, mappingOf } from '../parse/yaml-composed.ts';
import type { ValueSymbol } from '../semantics/names/symbol-types.ts';
import type { Symbols } from '../semantics/names/symbols.ts';
import { walkThrough } from '../semantics/types/walk.ts';

const ONLY_STORED = ['start', 'min', 'max', 'at-min', 'at-max', 'resets'];
const ONLY_DERIVED = ['is', 'takes'];

/** A library's value, with the keys that its replacement gives. `gold: 10` changes only the start. */
export function withChanges(old: Yaml<ValueSpec>, changes: Yaml): Yaml<ValueSpec> {
  const entriesOf = (yaml: Yaml): [string, Yaml][] =>
    isMapping(yaml) ? yaml.entries() : [[old.get('is') ? 'is' : 'start', yaml]];
  const given = new Map(entriesOf(changes));
  const dropped = given.has('is') ? ONLY_STORED : given.has('start') ? ONLY_DERIVED : [];
  const kept = entriesOf(old).filter(([key]) => !dropped.includes(key));
  const words = [old.get('words'), given.get('words')].flatMap((yaml): [string, Yaml][] => yaml?.entries() ?? []);
  if (words.length > 0) given.set('words', mappingOf(words, changes.keySpan));
  return mappingOf([...kept, ...given], changes.keySpan);
}

/** The libraries' values start before the book's, except for those of the book's that a replacement or a setting needs. */
export function inStartingOrder(symbols: Symbols): ValueSymbol[] {
  const { values, scopes } = symbols;
  const all = [...values.values()];
  const own = all.filter(({ name }) => !scopes.isLibrarys(name));
  const ordered = all.flatMap((symbol) => {
    let needed = 0;
    if (scopes.isLibrarys(symbol.name))
      walkThrough(symbol.start(), symbols, (node) => {
        if (node.op === 'state') needed = Math.max(needed, own.findIndex(({ name }) => name === node.name) + 1);
      });
    return [...own.slice(0, needed), symbol];
  });
  return [...new Set(ordered)];
}
