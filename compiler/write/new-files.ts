import { lstatSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Failure } from '../cli/failure.ts';

/** Files to write, by their paths within a folder. */
export type NewFiles = Map<string, string | Uint8Array>;

export const isTaken = (path: string): boolean => !!lstatSync(path, { throwIfNoEntry: false });

export function requireFolderOrNothing(folder: string): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new Failure(`"${folder}" is a file. Name a folder.`);
  }
}

/** Writes all of the files or none of them, and never over anything. */
export function writeNewFiles(folder: string, files: NewFiles): void {
  const taken = [...files.keys()].map((path) => join(folder, path)).filter(isTaken);
  if (taken.length > 0) {
    const list = taken.map((path) => `  ${path}`);
    throw new Failure(
      ['These are there already:', ...list, 'Nothing was written. Move them away, or name another folder.'].join('\n'),
    );
  }
  const written: string[] = [];
  try {
    for (const [path, content] of files) {
      const file = join(folder, path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, content, { flag: 'wx' });
      written.push(file);
    }
  } catch (error) {
    for (const file of written) rmSync(file);
    throw error;
  }
}
