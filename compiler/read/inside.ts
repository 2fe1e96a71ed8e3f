import { existsSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** The real path of a file that a book names, or the end of a sentence that says why the book may not have it. */
export function fileInBook(folder: string, name: string): { path: string } | { fault: string } {
  const root = realpathSync(folder);
  const named = resolve(root, name);
  if (!isWithin(root, named)) return { fault: "is outside the book's folder" };
  if (!existsSync(named)) return { fault: "is not in the book's folder" };
  const path = realpathSync(named);
  if (!isWithin(root, path)) return { fault: "is a link that leads outside the book's folder" };
  return statSync(path).isFile() ? { path } : { fault: 'is not a file' };
}
