import { isCollection, isMap, isNode, isScalar, parseDocument } from 'yaml';
import type { Edit } from '../../core/diagnostics/diagnostics.ts';
import { type Source, spanOf } from '../../core/diagnostics/source.ts';
import { lineAt } from '../place.ts';
import { insertion } from './fix.ts';

export interface Entries {
  /** Each `key: value`, if what is added to is a mapping, and each item if it is a list. */
  pairs: string[];
  items: string[];
}

/** Adds to the end of what stands under one of the file's own keys, in the style that it has. */
export function addUnder(source: Source, key: string, { pairs, items }: Entries): Edit | undefined {
  const { text } = source;
  const { contents: root, errors } = parseDocument(text);
  if (errors.length > 0 || !isMap(root) || root.flow) return undefined;
  const pair = root.items.find((one) => isScalar(one.key) && one.key.value === key);
  const held = pair?.value;
  /** Just past the last thing written in the node, but before any line break. */
  const endOf = ({ range }: { range: number[] }): number => text.slice(0, range[1]).trimEnd().length;
  const lines = (indent: string, all: string[]): string => all.map((line) => `\n${indent}${line}`).join('');
  const fresh = lines('  ', pairs.length > 0 ? pairs : items.map((item) => `- ${item}`));
  if (!pair) return insertion(source, lineAt(text, endOf(root)).end, `\n${key}:${fresh}`);
  if (!isCollection(held)) {
    const isEmpty = !isNode(held) || held.range[0] === held.range[1];
    return isEmpty && isNode(pair.key) ? insertion(source, lineAt(text, endOf(pair.key)).end, fresh) : undefined;
  }
  const added = isMap(held) ? pairs : items;
  if (added.length === 0) return undefined;
  if (held.flow) {
    const closer = endOf(held) - 1;
    const inside = text.slice(0, closer).trimEnd();
    const comma = held.items.length === 0 || inside.endsWith(',') ? '' : ',';
    const space = held.items.length > 0 || isMap(held) ? ' ' : '';
    const at = inside.length;
    return {
      span: spanOf(source, at, at),
      text: `${comma}${space}${added.join(', ')}${at === closer && isMap(held) ? ' ' : ''}`,
    };
  }
  const indent = ' '.repeat(held.range[0] - lineAt(text, held.range[0]).start);
  return insertion(
    source,
    lineAt(text, endOf(held)).end,
    lines(indent, isMap(held) ? added : added.map((item) => `- ${item}`)),
  );
}
