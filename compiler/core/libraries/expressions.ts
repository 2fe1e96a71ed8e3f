import { inSeries } from '../../../engine/words.ts';
import { didYouMean } from '../diagnostics/suggest.ts';
import type { Expression, NameNode, OfKind } from '../parse/syntax.ts';
import { reportUnknown } from '../semantics/names/resolve.ts';
import type { Checked, Env } from '../semantics/types/env.ts';
import { findValue, membersOf, standsAlone } from '../semantics/types/names.ts';
import { type Library, qualified } from './library.ts';

function libraryNamed(node: Expression, { symbols }: Env): Library | undefined {
  return node.kind === 'name' ? symbols.scopes.reachAt(node.span).find(({ name }) => name === node.name) : undefined;
}

/** `classic.foes` is parsed as a field. It is one name, unless something called `classic` has that field. */
export function asQualifiedName(node: Expression, env: Env): NameNode | undefined {
  if (node.kind !== 'member' || node.of.kind !== 'name' || !libraryNamed(node.of, env)) return undefined;
  const { symbols } = env;
  const { of, span } = node;
  const value = standsAlone(of, env) ? findValue(of, env) : undefined;
  if (value && membersOf(value.type, symbols)?.has(node.name)) return undefined;
  const name: NameNode = { kind: 'name', name: `${of.name}.${node.name}`, span };
  const isOwnName = !!value || !!symbols.findSet(of) || !!symbols.findTable(of.name, span);
  const exists = standsAlone(name, env) || symbols.findSet(name) || symbols.findTable(name.name, span);
  return exists || !isOwnName ? name : undefined;
}

/** `settings.oil` in a library's own files, or `lamps.settings.oil` anywhere. */
export function asSetting({ of, name, span }: OfKind<Expression, 'member'>, env: Env): Checked | undefined {
  if ((of.kind !== 'name' && of.kind !== 'member') || of.name !== 'settings') return undefined;
  const { symbols } = env;
  const library = of.kind === 'member' ? libraryNamed(of.of, env) : symbols.scopes.libraryAt(span);
  if (!library) return undefined;
  const [read] = library.reach.flatMap((owner) => symbols.settings.get(qualified(owner, name)) ?? []);
  if (read) return read();
  const known = library.reach.flatMap(({ file }) => Object.keys(file.value.settings ?? {}));
  const hint = didYouMean(name, known, known.length > 0 ? `It has ${inSeries(known)}.` : 'It has none.');
  reportUnknown(symbols, 'unknown-name', span, `The library "${library.name}" has no setting "${name}".`, hint);
  return env.unknown;
}
