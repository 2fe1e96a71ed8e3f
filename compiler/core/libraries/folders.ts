import { isScalar, isSeq, parseDocument } from 'yaml';
import { joinPaths } from '../../../schema/publication.ts';
import type { Source } from '../diagnostics/source.ts';
import { sortSources } from '../source/sources.ts';
import { normalised } from '../source/text.ts';
import { mendYaml } from '../source/typed-syntax.ts';
import { SHIPPED } from './generated/shipped.js';

// A library's files stand among the book's, under the path of its folder. A package's path is the same on every machine.

export const LIBRARY_FILE = /^library\.ya?ml$/i;

const PACKAGES = 'node_modules/';
export const SHIPPED_IN = `${PACKAGES}turnto/libraries/`;

export const SHIPPED_NAMES = Object.keys(SHIPPED);

export const isShipped = (entry: string): boolean => Object.hasOwn(SHIPPED, entry);

/** The library that comes with turnto and has a directive of this name. */
export const shippedWith = (directive: string): string | undefined =>
  SHIPPED_NAMES.find((name) => parseDocument(SHIPPED[name]?.['library.yaml'] ?? '').hasIn(['directives', directive]));

export const isFolderEntry = (entry: string): boolean => /^\.\.?([/\\]|$)/.test(entry);

/** The book's author cannot be expected to open its files. */
export const isInstalled = (folder: string): boolean => folder.startsWith(PACKAGES);

/** The folder that an entry of `use` names, if it is written as one can be. `from` is that of the file that has the entry. */
export function folderOf(entry: string, from: string): string | undefined {
  if (isFolderEntry(entry)) return joinPaths(from, entry);
  if (isShipped(entry)) return SHIPPED_IN + entry;
  return /^(@[\w-][\w.-]*\/)?[\w-][\w.-]*(\/[\w-][\w.-]*)*$/.test(entry) ? PACKAGES + entry : undefined;
}

const shipped = new Map<string, Source[]>();

/** The files in a library's folder. `others` are those that the host has given. */
export function filesIn(folder: string, others: Source[]): Source[] {
  const name = folder.startsWith(SHIPPED_IN) ? folder.slice(SHIPPED_IN.length) : '';
  if (!isShipped(name)) return others.filter(({ file }) => file.startsWith(`${folder}/`));
  const files = Object.entries(SHIPPED[name] ?? {}).map(([path, text]) => [`${folder}/${path}`, text]);
  const sources = shipped.get(name) ?? sortSources(Object.fromEntries(files)).others;
  shipped.set(name, sources);
  return sources;
}

/** The entries of `use` in a book.yaml or a library.yaml, so that a host knows what else to read. */
export function entriesIn(text: string): string[] {
  const use = text.includes('use') ? parseDocument(mendYaml(normalised(text))).get('use', true) : undefined;
  return (isSeq(use) ? use.items : [use]).flatMap((item) => (isScalar(item) && item.value ? [String(item.value)] : []));
}
