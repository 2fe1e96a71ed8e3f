import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Graph } from '../../schema/graph.ts';
import { Failure } from '../cli/failure.ts';

/** Changes whenever the book might play differently. */
export function editionOf({ sections, tables, state, formulas, kinds, map, start }: Graph): string {
  const hash = createHash('sha256').update(JSON.stringify([start, state, formulas, kinds, map]));
  for (const { id, code } of sections) hash.update(JSON.stringify([id, code]));
  for (const { id, code, rows, roll } of tables) hash.update(JSON.stringify([id, code, rows, roll]));
  return hash.digest('hex').slice(0, 16);
}

/** Reads one of turnto's own JSON files. `isSound` says whether the rest of it has the right shape. */
export function readStored<Stored extends { format: string; version: number }>(
  file: string,
  { format, version, noun }: Pick<Stored, 'format' | 'version'> & { noun: string },
  isSound: (stored: Stored) => boolean,
): Stored {
  const text = readFileSync(file, 'utf8');
  let stored: Stored | undefined;
  let sound = false;
  try {
    stored = JSON.parse(text) as Stored;
    sound = isSound(stored);
  } catch {
    // Text that is no JSON, or JSON of another shape, is reported below.
  }
  if (stored?.format !== format) throw new Failure(`${file} is not a ${noun}.`);
  if (stored.version !== version) {
    throw new Failure(`${file} is a ${noun} of version ${stored.version}, and this turnto reads version ${version}.`);
  }
  if (!sound) throw new Failure(`The ${noun} ${file} is damaged.`);
  return stored;
}
