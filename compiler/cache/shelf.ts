import { createHash } from 'node:crypto';
import { appendFileSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { Entry } from './entry.ts';

/** Where one book's cache is kept. */
export interface Shelf {
  /** A smaller book is compiled afresh, since it would save too little to be worth a file. */
  leastSections: number;
  /** What the last compile in this process used, which the next need not read again. */
  held?: { surroundings: string; lines: number; entries: Map<string, Entry> };
  read(): string;
  append(text: string): void;
  replace(text: string): void;
}

export const digestOf = (text: string): string => createHash('sha1').update(text).digest('base64url');

/** A cache that cannot be read or written only costs time. */
function tried<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    return undefined;
  }
}

/** A file in the user's own cache folder. TURNTO_CACHE names another folder, or is "off". */
export function shelfFor(
  book: string,
  { TURNTO_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env,
): Shelf | undefined {
  if (TURNTO_CACHE === 'off') return undefined;
  const folder = TURNTO_CACHE || join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache'), 'turnto');
  const file = join(folder, `${digestOf(resolve(book))}.sections`);
  return {
    leastSections: 1000,
    read: () => tried(() => readFileSync(file, 'latin1')) ?? '',
    append: (text) => tried(() => appendFileSync(file, text, 'latin1')),
    replace: (text) =>
      tried(() => {
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(`${file}.${process.pid}`, text, 'latin1');
        renameSync(`${file}.${process.pid}`, file);
      }),
  };
}
