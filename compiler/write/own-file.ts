import { readFileSync, statSync } from 'node:fs';
import { Failure } from '../cli/failure.ts';
import { replaceFile } from './replace-file.ts';

/** How each kind of text file that turnto writes is known again. */
const SIGNATURES = {
  graph: /^\{"format":"turnto-graph"/,
  shard: /^\{"format":"turnto-shard"/,
  report: /^<!doctype html>\n<html lang="en"><head>.{0,200}<title>Playtest of /,
  diagram: /Solid: go\. Dashed: call\.|^\{\n {2}"nodes": \[\n {4}\{\n {6}"id": .*\n {4}\}/,
};

export type OwnKind = keyof typeof SIGNATURES;

/** Stops the command unless the file is missing, empty, or an earlier one of this kind. */
export function checkOwnFile(file: string, kind: OwnKind): void {
  const found = statSync(file, { throwIfNoEntry: false });
  if (found?.isDirectory()) throw new Failure(`"${file}" is a folder. Give a file's name.`);
  if (found?.isFile() && found.size > 0 && !SIGNATURES[kind].test(readFileSync(file, 'utf8'))) {
    throw new Failure(`"${file}" is there already, and turnto did not write it. Move it away, or give another name.`);
  }
}

export function writeOwnFile(file: string, kind: OwnKind, text: string): void {
  checkOwnFile(file, kind);
  replaceFile(file, text);
}
