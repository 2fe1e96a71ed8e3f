import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { Failure } from '../cli/failure.ts';
import { digest, type SiteFiles } from './files.ts';
import { uninterrupted } from './signals.ts';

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

function writeLedger(out: string, ledger: Ledger): void {
  const files = Object.fromEntries([...ledger].sort(([a], [b]) => (a < b ? -1 : 1)));
  writeFileSync(join(out, INCOMING, LEDGER), JSON.stringify({ format: 'turnto-site', version: 1, files }));
  renameSync(join(out, INCOMING, LEDGER), join(out, LEDGER));
}

const IN_THE_WAY = 'not a plain file';

/** The digest of what is at the path now, if anything is. Links are never followed. */
function presentAt(out: string, path: string): string | undefined {
  const names = path.split('/');
  for (let depth = 1; depth <= names.length; depth++) {
    const found = lstatSync(join(out, ...names.slice(0, depth)), { throwIfNoEntry: false });
    if (!found) return undefined;
    if (depth < names.length ? !found.isDirectory() : !found.isFile()) return IN_THE_WAY;
  }
  return digest(readFileSync(join(out, path)));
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

function removeWithEmptyFolders(out: string, path: string): void {
  rmSync(join(out, path));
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
function replaceEdition(files: SiteFiles, out: string): void {
  checkOutFolder(out);
  const before = readLedger(out);
  const after: Ledger = new Map([...files].map(([path, content]) => [path, [digest(content)]]));
  const present = new Map(
    [...new Set([...before.keys(), ...files.keys()])].map((path) => [path, presentAt(out, path)]),
  );
  const matches = (ledger: Ledger, path: string): boolean => !!ledger.get(path)?.includes(present.get(path) ?? '');

  const changed = [...files.keys()].filter((path) => !matches(after, path));
  const foreign = changed.filter((path) => present.get(path) && !matches(before, path));
  if (foreign.length > 0) refuse(out, foreign);
  changed.sort((a, b) => Number(b.includes('/')) - Number(a.includes('/')));

  const incoming = join(out, INCOMING);
  rmSync(incoming, { recursive: true, force: true });
  mkdirSync(incoming, { recursive: true });
  try {
    for (const [index, path] of changed.entries()) writeFileSync(join(incoming, `${index}`), files.get(path) ?? '');
    const either = (path: string): string[] => [...(before.get(path) ?? []), ...(after.get(path) ?? [])];
    writeLedger(out, new Map([...present.keys()].map((path) => [path, either(path)])));
    for (const folder of new Set(changed.map(dirname))) mkdirSync(join(out, folder), { recursive: true });
    for (const [index, path] of changed.entries()) renameSync(join(incoming, `${index}`), join(out, path));
    for (const path of before.keys()) if (!after.has(path) && matches(before, path)) removeWithEmptyFolders(out, path);
    writeLedger(out, after);
  } finally {
    rmSync(incoming, { recursive: true, force: true });
  }
}

export const writeSite = (files: SiteFiles, out: string): Promise<void> =>
  uninterrupted(() => replaceEdition(files, out));
