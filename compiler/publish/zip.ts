import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { Failure } from '../cli/failure.ts';
import type { SiteFiles } from './files.ts';

/** The most files that itch.io takes in one zip. */
export const ZIP_FILE_LIMIT = 1000;

/** An empty file by which turnto knows a zip of its own. */
const MARK = '.turnto-zip';

/** A fixed date makes the same book give the same bytes. */
const DATE = new Date(2000, 0, 1);

function isOurs(file: string): boolean {
  try {
    return MARK in unzipSync(readFileSync(file), { filter: ({ name }) => name === MARK });
  } catch {
    return false;
  }
}

export function checkZipFile(file: string): void {
  if (existsSync(file) && !isOurs(file))
    throw new Failure(
      `"${file}" is there already, and turnto did not write it. Move it away, or give --zip another name.`,
    );
}

export function writeZip(files: SiteFiles, file: string): void {
  checkZipFile(file);
  if (files.size >= ZIP_FILE_LIMIT)
    throw new Failure(`The site needs ${files.size + 1} files, and itch.io takes ${ZIP_FILE_LIMIT}. Use fewer images.`);
  const draft = `${file}.${process.pid}.part`;
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(draft, zipSync(Object.fromEntries([...files, [MARK, new Uint8Array()]]), { mtime: DATE }));
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
