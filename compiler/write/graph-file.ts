import { readFileSync, statSync, writeFileSync } from 'node:fs';
import type { Graph } from '../../schema/graph.ts';
import { Failure } from '../cli/failure.ts';
import { replaceFile } from './replace-file.ts';

function isGraph(file: string): boolean {
  try {
    return JSON.parse(readFileSync(file, 'utf8')).format === 'turnto-graph';
  } catch {
    return false;
  }
}

/** Replaces only an earlier graph, or an empty file. */
export function writeGraph(graph: Graph, file: string): void {
  const text = `${JSON.stringify(graph)}\n`;
  const found = statSync(file, { throwIfNoEntry: false });
  if (found?.isDirectory()) throw new Failure(`"${file}" is a folder. Give --out a file's name.`);
  if (found?.isFile() && found.size > 0 && !isGraph(file)) {
    throw new Failure(
      `"${file}" is there already, and turnto did not write it. Move it away, or give --out another name.`,
    );
  }
  // A pipe or a device is written to, never replaced.
  if (found && !found.isFile()) writeFileSync(file, text);
  else replaceFile(file, text);
}
