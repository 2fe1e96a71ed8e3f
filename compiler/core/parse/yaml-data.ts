import type { ErrorObject } from 'ajv';
import { type Document, isCollection, isScalar, visit } from 'yaml';
import { LIMITS } from '../limits.ts';
import { pathOf } from './yaml-messages.ts';
import { holdsNames, isProse, keysTo } from './yaml-prose.ts';

export interface Validator {
  (data: unknown): boolean;
  errors?: ErrorObject[] | null;
}

const isKind = (path: string[]): boolean => path.length === 2 && (path[0] === 'kinds' || path[0] === 'keys');

/** A name that is declared with nothing after it is a fault. Any other key with nothing after it is as good as left out. */
const isDeclaration = (path: string[]): boolean =>
  (holdsNames(path.slice(0, -1)) && path.at(-1) !== 'tags') || (path[0] === 'sets' && path.length > 1);

function holderOf(data: unknown, path: string[]): Record<string, unknown> | undefined {
  let holder = data;
  for (const key of path.slice(0, -1))
    holder = typeof holder === 'object' && holder ? Reflect.get(holder, key) : undefined;
  return typeof holder === 'object' && holder ? (holder as Record<string, unknown>) : undefined;
}

export function remove(data: unknown, path: string[]): void {
  delete holderOf(data, path)?.[path.at(-1) ?? ''];
}

/** YAML guesses each value's type from its looks. Where the schema wants another, and the meaning is plain, this gives it. */
function mend(data: unknown, document: Document, error: ErrorObject): boolean {
  const path = pathOf(error);
  const [holder, key, node] = [holderOf(data, path), path.at(-1), document.getIn(path, true)];
  if (!holder || key === undefined || !['type', 'enum'].includes(error.keyword) || isCollection(node)) return false;
  const wanted: unknown[] = [error.params.type].flat();
  const typed = isScalar(node) ? (node.source ?? '') : '';
  const allowed: unknown[] = error.params.allowedValues ?? [];
  const choice = allowed.find((value) => String(value) === typed.toLowerCase());
  const isText = wanted.includes('string');
  if (error.data === null && typed === '' && isKind(path)) holder[key] = {};
  else if (error.data === null)
    return !isDeclaration(path) && !Array.isArray(holder) && (typed !== '~' || !isText) && delete holder[key];
  else if (choice !== undefined) holder[key] = choice;
  else if (wanted.includes('integer') && /^[-+]?\d{1,15}$/.test(typed)) holder[key] = Number(typed);
  else if (isText && typed) holder[key] = typed;
  else if (wanted.includes('boolean') && /^(yes|no|true|false)$/i.test(typed))
    holder[key] = /^(yes|true)$/i.test(typed);
  else return false;
  return true;
}

/** The document's values, with what is wrong with them. Missing if its aliases cannot be followed. */
export function dataOf(document: Document, validate: Validator): { data: unknown; errors: ErrorObject[] } | undefined {
  // Ids and ranges are read as typed: 007 is not 7, and 1e3 is not 1000. So are words: True is not true.
  visit(document, {
    Scalar(place, node, path) {
      const { value, source } = node;
      // A hyphen with nothing after it is no item, except where the items are a row's cells.
      if (typeof place === 'number' && value === null && source === '' && keysTo(path).at(-1) !== 'cells')
        return visit.REMOVE;
      const isFigure = typeof value === 'number';
      if (isFigure && !Number.isInteger(value)) node.value = source;
      else if (String(value) !== source && (isFigure || (typeof value === 'boolean' && isProse(document, path))))
        node.value = source;
      return undefined;
    },
  });
  let written: unknown;
  try {
    written = document.toJS({ maxAliasCount: LIMITS.yamlAliases });
    JSON.stringify(written);
  } catch {
    return undefined;
  }
  // An empty file is an empty list, if that is what the schema wants.
  const data = written ?? (validate([]) ? [] : {});
  if (validate(data)) return { data, errors: [] };
  const mended = (validate.errors ?? []).filter((error) => mend(data, document, error));
  if (mended.length > 0) validate(data);
  return { data, errors: validate.errors ?? [] };
}
