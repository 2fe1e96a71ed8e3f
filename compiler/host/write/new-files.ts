import { lstatSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../failure.ts';
import type { Change } from './replace-files.ts';

/** Files to write, by their paths within a folder. */
export type NewFiles = Map<string, string | Uint8Array>;

export const isTaken = (path: string): boolean => !!lstatSync(path, { throwIfNoEntry: false });

/** The first of `name('')`, `name('-2')`, `name('-3')` and so on that can be used. */
export function freeName(name: (count: string) => string, taken = isTaken): string {
  let path = name('');
  for (let count = 2; taken(path); count++) path = name(`-${count}`);
  return path;
}

export function requireFolderOrNothing(folder: string): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new Failure(`"${folder}" is a file. Name a folder.`);
  }
}

/** The changes that add these files to the folder. It stops the command if anything is in their way. */
export function additions(folder: string, files: NewFiles): Change[] {
  const taken = [...files.keys()].map((path) => join(folder, path)).filter(isTaken);
  if (taken.length > 0) {
    const list = taken.map((path) => `  ${path}`);
    throw new Failure(
      ['These are there already:', ...list, 'Nothing was written. Move them away, or name another folder.'].join('\n'),
    );
  }
  return [...files].map(([path, content]) => [join(folder, path), content]);
}
