import { type Dirent, existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Diagnostics } from '../core/diagnostics/diagnostics.ts';
import { pretty } from '../core/diagnostics/pretty.ts';
import { spanOf } from '../core/diagnostics/source.ts';
import { LIBRARY_FILE } from '../core/libraries/folders.ts';
import { LIMITS, megabytes } from '../core/limits.ts';
import {
  adviceOnStray,
  type BookFiles,
  isJunk,
  isSource,
  LAYOUT,
  originalOf,
  SOURCE_FOLDER,
} from '../core/source/layout.ts';
import { SAVE_AS_UTF8 } from '../core/source/text.ts';
import { decode } from './decode.ts';
import { Failure } from './failure.ts';
import { isWithin } from './inside.ts';
import { type SourceFolder, sourceFolders } from './library-folders.ts';

class FolderReader {
  readonly files: BookFiles = {};
  private readonly root: string;
  private readonly entered = new Set<string>();
  private bytes = 0;
  /** Where the folder stands among the book's files. */
  private readonly prefix: string;

  constructor(
    { name, path }: SourceFolder,
    private readonly diagnostics: Diagnostics,
  ) {
    this.root = path;
    this.prefix = name && `${name}/`;
    this.enter(this.root, '');
  }

  private isSource(file: string): boolean {
    return this.prefix ? isLibrarySource(file) : isSource(file);
  }

  private refuse(file: string, fault: string, hint: string): undefined {
    this.diagnostics.report('bad-file', spanOf({ file: this.prefix + file, text: '' }), `This ${fault}.`, hint);
  }

  private leaveOut(file: string, hint: string): void {
    this.diagnostics.report(
      'doubtful-file',
      spanOf({ file: this.prefix + file, text: '' }),
      'This file is not read as part of the book.',
      hint,
    );
  }

  private enter(folder: string, prefix: string): void {
    if (this.entered.has(folder)) return;
    this.entered.add(folder);
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const file = prefix + entry.name;
      const wanted = prefix || this.isSource(file) || SOURCE_FOLDER.test(file) || adviceOnStray(file);
      if (!wanted || isJunk(entry.name)) continue;
      try {
        this.visit(entry, join(folder, entry.name), file);
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        if (!code) throw error;
        const fault = entry.isSymbolicLink() ? 'is a link that leads nowhere' : `file cannot be read (${code})`;
        this.refuse(file, fault, 'See that it exists and that you may read it, or remove it.');
      }
    }
  }

  private visit(entry: Dirent, named: string, file: string): void {
    const path = entry.isSymbolicLink() ? realpathSync(named) : named;
    const isFolder = entry.isDirectory() || (entry.isSymbolicLink() && statSync(path).isDirectory());
    const original = isFolder ? undefined : originalOf(entry.name);
    if (original !== undefined) {
      if (this.isSource(file) && !existsSync(join(named, '..', original)))
        this.leaveOut(file, `Its name is that of a backup, but there is no ${original}. Rename it, or move it away.`);
    } else if (!isFolder && !this.isSource(file)) {
      const advice = adviceOnStray(file);
      if (advice) this.leaveOut(file, advice);
    } else if (path !== named && !isWithin(this.root, path)) {
      this.refuse(file, "is a link that leads outside the book's folder", 'Put a copy in its place.');
    } else if (!isFolder) this.read(path, file);
    else if (path !== this.root) this.enter(path, `${file}/`);
  }

  private read(path: string, file: string): undefined {
    if (this.bytes > LIMITS.bookBytes) return;
    const found = statSync(path);
    const most = LAYOUT.sections.test(file) || LAYOUT.numbers.test(file) ? LIMITS.markdownBytes : LIMITS.yamlBytes;
    if (!found.isFile()) return this.refuse(file, 'is not an ordinary file', 'Remove it.');
    if (found.size > most) return this.refuse(file, `file is larger than ${megabytes(most)}`, 'Split it into several.');
    this.bytes += found.size;
    if (this.bytes > LIMITS.bookBytes)
      return this.refuse(
        file,
        `file takes the book past ${megabytes(LIMITS.bookBytes)} of text`,
        'Split the book into several.',
      );

    const { text, faultAt } = decode(readFileSync(path));
    if (faultAt === undefined) {
      this.files[this.prefix + file] = text;
      return;
    }
    const place = spanOf({ file: this.prefix + file, text }, faultAt, faultAt + 1);
    this.diagnostics.report('bad-file', place, 'This file is not UTF-8 text, so it cannot be read.', SAVE_AS_UTF8);
  }
}

export const isLibrarySource = (file: string): boolean =>
  [LIBRARY_FILE, LAYOUT.sections, LAYOUT.tables, LAYOUT.locales].some((pattern) => pattern.test(file));

/** With those of its libraries. A file that cannot be read is left out, and reported. With nowhere to report it, that is a `Failure`. */
export function readBookFiles(folder: string, diagnostics?: Diagnostics): BookFiles {
  const own = new Diagnostics();
  const files: BookFiles = {};
  for (const one of sourceFolders(folder)) Object.assign(files, new FolderReader(one, diagnostics ?? own).files);
  if (own.hasErrors) throw new Failure(own.all.map(pretty).join('\n\n'));
  return files;
}

export const holdsBook = (folder: string): boolean =>
  existsSync(folder) && readdirSync(folder).some((name) => LAYOUT.book.test(name));
