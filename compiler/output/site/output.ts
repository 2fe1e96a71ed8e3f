import { existsSync, lstatSync, readFileSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { NOT_FOUND_PAGE } from '../../../schema/file-names.ts';
import { Failure } from '../../host/failure.ts';
import { digest } from '../../host/write/digest.ts';
import { type Change, rename, replaceFiles } from '../../host/write/replace-files.ts';
import { isUnchanged } from '../../host/write/seal.ts';
import type { SiteFiles } from './files.ts';
import { respeller } from './letter-case.ts';

/** Lists what turnto has written in a folder: the only files there that it will ever replace or remove. */
const LEDGER = '.turnto-site.json';
const INCOMING = '.turnto-incoming';

/** Each path, with the digests that it may have. It has two while a new edition is moving in. */
type Ledger = Map<string, string[]>;

function readLedger(out: string): Ledger {
  try {
    const entries = Object.entries<string[]>(JSON.parse(readFileSync(join(out, LEDGER), 'utf8')).files);
    return new Map(entries.filter(([path, digests]) => Array.isArray(digests) && !path.split(/[/\\]/).includes('..')));
  } catch {
    return new Map();
  }
}

function ledgerText(ledger: Ledger): string {
  const files = Object.fromEntries([...ledger].sort(([a], [b]) => (a < b ? -1 : 1)));
  return JSON.stringify({ format: 'turnto-site', version: 1, files });
}

/** What is at the path now: nothing, the new edition's file, the last edition's, or something else. Links are never followed. */
function stateOf(out: string, path: string, before: Ledger, after: Ledger): 'none' | 'new' | 'old' | 'foreign' {
  const names = path.split('/');
  for (let depth = 1; depth <= names.length; depth++) {
    const found = lstatSync(join(out, ...names.slice(0, depth)), { throwIfNoEntry: false });
    if (!found) return 'none';
    if (depth < names.length ? !found.isDirectory() : !found.isFile()) return 'foreign';
  }
  const content = readFileSync(join(out, path));
  if (isUnchanged(content, after.get(path) ?? [])) return 'new';
  return isUnchanged(content, before.get(path) ?? []) ? 'old' : 'foreign';
}

function refuse(out: string, paths: string[]): never {
  const shown = paths.slice(0, 5).map((path) => `  ${join(out, path)}`);
  if (paths.length > shown.length) shown.push(`  and ${paths.length - shown.length} more`);
  throw new Failure(
    [
      'The site would overwrite what turnto did not write, or what has been changed since it did:',
      ...shown,
      'Nothing was written. Move these away, or give --out another folder.',
    ].join('\n'),
  );
}

export function checkOutFolder(out: string): void {
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new Failure(`"${out}" is a file. Give --out a folder.`);
  if (existsSync(join(out, 'book.yaml')))
    throw new Failure(`"${out}" holds a book. Give --out a folder of its own, such as ${join(out, '_site')}.`);
}

function removeEmptyFolders(out: string, path: string): void {
  try {
    for (let folder = dirname(path); folder !== '.'; folder = dirname(folder)) rmdirSync(join(out, folder));
  } catch {
    // The folder still holds something.
  }
}

/**
 * Puts a site in a folder, beside anything else that is there. Every file is written in full before any is moved
 * into place; pages move after the scripts and data that they name, and the last edition's files go last.
 */
export function writeSite(files: SiteFiles, out: string): void {
  checkOutFolder(out);
  const { respelt, corrections } = respeller(out, [...files.keys()]);
  const before: Ledger = new Map();
  const noted = (path: string): string[] => before.get(path) ?? [];
  for (const [path, digests] of readLedger(out)) before.set(respelt(path), [...noted(respelt(path)), ...digests]);
  const after: Ledger = new Map([...files].map(([path, content]) => [path, [digest(content)]]));
  const paths = [...new Set([...before.keys(), ...after.keys()])];
  const states = new Map(paths.map((path) => [path, stateOf(out, path, before, after)]));
  // The author's own not-found page serves as well as turnto's.
  if (states.get(NOT_FOUND_PAGE) === 'foreign' && !before.has(NOT_FOUND_PAGE)) after.delete(NOT_FOUND_PAGE);

  const changed = [...after.keys()].filter((path) => states.get(path) !== 'new');
  const foreign = changed.filter((path) => states.get(path) === 'foreign');
  if (foreign.length > 0) refuse(out, foreign);
  changed.sort((a, b) => Number(b.includes('/')) - Number(a.includes('/')));
  const stale = paths.filter((path) => !after.has(path) && states.get(path) === 'old');

  const either: Ledger = new Map(before);
  for (const [path, digests] of after) either.set(path, [...noted(path), ...digests]);
  const incoming = join(out, INCOMING);
  rmSync(incoming, { recursive: true, force: true });
  for (const [from, to] of corrections) rename(from, to);
  replaceFiles(
    [
      [join(out, LEDGER), ledgerText(either)],
      ...[...changed, ...stale].map((path): Change => [join(out, path), files.get(path)]),
      [join(out, LEDGER), ledgerText(after)],
    ],
    incoming,
  );
  rmSync(incoming, { recursive: true, force: true });
  for (const path of stale) removeEmptyFolders(out, path);
}
