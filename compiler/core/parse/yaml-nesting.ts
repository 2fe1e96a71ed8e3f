import { type Document, isCollection, isMap, isScalar, type Pair, visit, type YAMLMap } from 'yaml';
import type { Loss } from './yaml-losses.ts';
import { holdsNames, keysTo } from './yaml-prose.ts';

/** The keys that describe a value, a column or a terrain. Standing among the names of those, one has lost its indentation. */
export const DETAIL_KEYS = /^(start|type|min|max|at-min|at-max|is|takes|resets|label|words|hidden|default|mark|art)$/;

const MOST_IN_A_ROW = 20;

const isEmpty = ({ value }: Pair): boolean =>
  !value || (isScalar(value) && value.source === '' && value.type === 'PLAIN');

export interface Parent {
  name: string;
  isEmpty: boolean;
}

/** The key before this one, if what stands under it is a block, or nothing, and so may be meant to hold this one too. */
export function likelyParent(map: unknown, key: string): Parent | undefined {
  if (!isMap(map) || map.flow) return undefined;
  const index = Math.max(
    0,
    map.items.findIndex((pair) => String(pair.key) === key),
  );
  const before = map.items.slice(Math.max(0, index - MOST_IN_A_ROW), index);
  const found = before.findLast((pair) => isEmpty(pair) || isCollection(pair.value));
  if (!found || (isCollection(found.value) && found.value.flow)) return undefined;
  return { name: String(found.key), isEmpty: isEmpty(found) };
}

/** A value may be called "max" or "type", so this is only where the entry above plainly lacks the key, or it can be no name. */
function belongsTo(above: Pair, key: string, { value }: Pair): boolean {
  if (isEmpty(above)) return true;
  const details = above.value;
  if (!isMap(details) || details.flow || details.has(key)) return false;
  if (['start', 'type', 'is'].includes(key))
    return !['start', 'type', 'is', 'mark'].some((other) => details.has(other));
  if (key === 'words') return isMap(value) && ['yes', 'no', 'gain', 'lose', 'as'].some((word) => value.has(word));
  const isWord = isScalar(value) && typeof value.value === 'string' && /^[\p{L} ]+$/u.test(value.value);
  return key.startsWith('at-') || (['label', 'resets'].includes(key) && isWord && details.has('start'));
}

function misplacedIn(map: YAMLMap): Loss[] {
  let above: Pair | undefined;
  return map.items.flatMap((pair) => {
    const key = String(pair.key);
    if (!above || !DETAIL_KEYS.test(key) || !isScalar(pair.key) || !belongsTo(above, key, pair)) {
      above = pair;
      return [];
    }
    const [start = 0, end = 0] = pair.key.range ?? [];
    const hint = `If it belongs to "${above.key}", indent it under that.`;
    return [{ start, end, message: `"${key}" is not indented enough.`, hint }];
  });
}

/** The keys that YAML takes for new names, because they stand beside the name that they were to describe. */
export function misplacedKeys(document: Document): Loss[] {
  const found: Loss[] = [];
  visit(document, {
    Map(_, map, path) {
      if (!map.flow && holdsNames(keysTo(path))) found.push(...misplacedIn(map));
    },
  });
  return found;
}
