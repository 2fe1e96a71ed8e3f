import { lstatSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { format, parse } from 'node:path';
import { Failure } from '../failure.ts';
import { freeName } from './new-files.ts';
import { replaceFiles } from './replace-files.ts';
import { type OutputKind, sealOn } from './seal.ts';
import { looksUnsealed } from './unsealed.ts';

type Found = 'replaceable' | 'stream' | 'unsealed' | 'folder' | 'changed' | 'foreign';

const REFUSALS: Partial<Record<Found, string>> = {
  folder: "is a folder. Give a file's name.",
  changed: 'has been changed since turnto wrote it. Move it away, or give another name.',
  foreign: 'is there already, and turnto did not write it. Move it away, or give another name.',
};

function whatIsAt(file: string, kind: OutputKind): Found {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found) return 'replaceable';
  if (found.isDirectory()) return 'folder';
  // /dev/stdout is a pipe, a terminal, or a link to an empty file that the shell holds open.
  if (!found.isFile()) return 'stream';
  if (found.size === 0) return lstatSync(file).isSymbolicLink() ? 'stream' : 'replaceable';
  const content = readFileSync(file);
  const seal = sealOn(content, kind);
  if (seal === 'none') return looksUnsealed(content, kind) ? 'unsealed' : 'foreign';
  return seal === 'whole' ? 'replaceable' : 'changed';
}

export const isInTheWay = (file: string, kind: OutputKind): boolean => whatIsAt(file, kind) in REFUSALS;

/** Stops the command unless the file is missing, empty, or an earlier one of this kind that nobody has changed. */
export function checkOutput(file: string, kind: OutputKind): Found {
  const found = whatIsAt(file, kind);
  if (REFUSALS[found]) throw new Failure(`"${file}" ${REFUSALS[found]}`);
  return found;
}

/** Writes what `sealed` has made. */
export function writeOutput(file: string, kind: OutputKind, content: Uint8Array): void {
  const found = checkOutput(file, kind);
  if (found === 'stream') writeFileSync(file, content);
  else if (found === 'replaceable') replaceFiles([[file, content]]);
  else {
    // To refuse would stop every script at an upgrade, and to replace it might lose an edit.
    const { dir, name, ext } = parse(file);
    const kept = freeName((count) => format({ dir, name: `${name}${count}.old`, ext }));
    replaceFiles([
      [kept, readFileSync(file)],
      [file, content],
    ]);
    console.error(`An earlier turnto made "${file}". In case you had edited it, it is kept as "${kept}".`);
  }
}
