import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { folded } from '../../schema/file-names.ts';

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** Listing a folder again for each of its thousands of pictures would take seconds. */
const listings = new Map<string, { changed: number; names: Set<string> }>();

/** The name as the folder spells it. The folder is listed, since whether another spelling opens depends on the system. */
function spellingIn(folder: string, name: string): string | undefined {
  const found = statSync(folder, { throwIfNoEntry: false });
  if (!found?.isDirectory()) return undefined;
  const known = listings.get(folder);
  if (known?.changed === found.mtimeMs && known.names.has(name)) return name;
  const names = readdirSync(folder);
  listings.set(folder, { changed: found.mtimeMs, names: new Set(names) });
  const alike = names.filter((other) => folded(other) === folded(name));
  return alike.includes(name) ? name : (alike.find((other) => other.normalize() === name.normalize()) ?? alike[0]);
}

function spellingOf(root: string, names: string[]): string[] | undefined {
  const spelt: string[] = [];
  for (const name of names) {
    const found = spellingIn(join(root, ...spelt), name);
    if (found === undefined) return undefined;
    spelt.push(found);
  }
  return spelt;
}

/**
 * The real path of a file that a book names, or the end of a sentence that says why the book may not have it.
 * Letter case counts on every system, as it will on the one that builds and hosts the book.
 */
export function fileInBook(folder: string, name: string): { path: string } | { fault: string } {
  const root = realpathSync(folder);
  const named = resolve(root, name);
  if (!isWithin(root, named)) return { fault: "is outside the book's folder" };
  const names = relative(root, named).split(sep).filter(Boolean);
  const spelt = spellingOf(root, names)?.join('/');
  if (spelt === undefined || !existsSync(join(root, spelt))) return { fault: "is not in the book's folder" };
  if (spelt.normalize() !== names.join('/').normalize())
    return { fault: `is spelt "${spelt}" in the book's folder, and letter case counts` };
  const path = realpathSync(join(root, spelt));
  if (!isWithin(root, path)) return { fault: "is a link that leads outside the book's folder" };
  return statSync(path).isFile() ? { path } : { fault: 'is not a file' };
}
