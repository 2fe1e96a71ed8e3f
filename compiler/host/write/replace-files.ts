import { randomBytes } from 'node:crypto';
import {
  accessSync,
  constants,
  copyFileSync,
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import stubborn from 'stubborn-fs';
import { isDeviceName } from '../../../schema/file-names.ts';
import { Failure } from '../failure.ts';
import { holdSignals } from './signals.ts';

/** A file and its new content. With none, the file is removed. */
export type Change = [file: string, content: string | Uint8Array | undefined];

/** On Windows a virus scanner, an indexer or a syncing program holds a file for a moment after it is written. */
const LOCK_PATIENCE = 3000;

export const rename = (from: string, to: string): void =>
  stubborn.retry.renameSync({ timeout: LOCK_PATIENCE })(from, to);

const REASONS: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EROFS: 'the disk is read-only',
  EACCES: 'it or its folder is read-only',
  EPERM: 'it is read-only, or open in another program',
  EBUSY: 'it is open in another program',
  ENOTDIR: 'a file stands where one of its folders should be',
  ENAMETOOLONG: 'its name is too long',
};

/** Where a symbolic link leads, even if nothing is there yet. The link itself is never replaced. */
function targetOf(file: string): string {
  if (!lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return file;
  if (statSync(file, { throwIfNoEntry: false })) return realpathSync(file);
  return targetOf(resolve(realpathSync(dirname(file)), readlinkSync(file)));
}

function checkNewName(path: string): void {
  if (isDeviceName(basename(path)))
    throw new Failure(`Windows keeps the name "${basename(path)}" for a device. Choose another. Nothing was written.`);
}

/** A second name for the file costs no room, but the disks of memory sticks cannot give one. */
function keepCopy(file: string, copy: string): void {
  try {
    linkSync(file, copy);
  } catch {
    copyFileSync(file, copy);
  }
}

interface Prepared {
  commit(): void;
  undo(): void;
}

class Transaction {
  private readonly madeFolders: string[] = [];
  private readonly knownFolders = new Set<string>();
  private readonly temporaries = new Set<string>();
  private readonly id = randomBytes(4).toString('hex');

  constructor(private readonly scratch: string | undefined) {}

  private makeFolder(folder: string): void {
    if (this.knownFolders.has(folder)) return;
    this.knownFolders.add(folder);
    if (existsSync(folder)) return;
    checkNewName(folder);
    this.makeFolder(dirname(folder));
    // Recursive, so that it is no fault if another shard of a playtest has just made it.
    mkdirSync(folder, { recursive: true });
    this.madeFolders.unshift(folder);
  }

  /** Its leading dot keeps it out of the book, should a power cut leave it there. */
  private temporaryFor(file: string): string {
    const folder = this.scratch ?? dirname(file);
    this.makeFolder(folder);
    const path = join(folder, `.turnto-${this.id}-${this.temporaries.size}.part`);
    this.temporaries.add(path);
    return path;
  }

  /** Does all that needs room on the disk. What is left to do, and to undo, is one rename. */
  prepare([named, content]: Change): Prepared {
    const file = targetOf(resolve(named));
    if (content === undefined) {
      const aside = this.temporaryFor(file);
      return { commit: () => rename(file, aside), undo: () => rename(aside, file) };
    }
    const old = statSync(file, { throwIfNoEntry: false });
    // A rename would replace a file that the author has made read-only.
    if (old) accessSync(file, constants.W_OK);
    else checkNewName(file);
    this.makeFolder(dirname(file));
    const draft = this.temporaryFor(file);
    writeFileSync(draft, content);
    const commit = (): void => {
      rename(draft, file);
      this.temporaries.delete(draft);
    };
    if (!old) return { commit, undo: () => rmSync(file, { force: true }) };
    stubborn.attempt.chmodSync(draft, old.mode);
    const copy = this.temporaryFor(file);
    keepCopy(file, copy);
    return { commit, undo: () => rename(copy, file) };
  }

  tidy(): void {
    for (const path of this.temporaries) stubborn.attempt.unlinkSync(path);
  }

  removeFolders(): void {
    for (const folder of this.madeFolders) if (readdirSync(folder).length === 0) rmdirSync(folder);
  }
}

/**
 * Makes all of the changes, in order, or none: a failure puts back every file and removes every new folder, and
 * Ctrl+C waits. Drafts are written beside their files, or in `scratch`, which must be on the same disk.
 */
export function replaceFiles(changes: Change[], scratch?: string): void {
  holdSignals();
  const transaction = new Transaction(scratch);
  const done: Prepared[] = [];
  let current = '';
  try {
    const steps = changes.map((change): [string, Prepared] => {
      [current] = change;
      return [current, transaction.prepare(change)];
    });
    for (const [file, step] of steps) {
      current = file;
      step.commit();
      done.push(step);
    }
  } catch (error) {
    // If even this fails, the copies of the old files stay, and its error names one.
    for (const step of done.reverse()) step.undo();
    transaction.tidy();
    transaction.removeFolders();
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw new Failure(`"${current}" cannot be written: ${REASONS[code] ?? message}. Nothing has been changed.`);
  }
  transaction.tidy();
}
