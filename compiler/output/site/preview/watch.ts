import { existsSync, type FSWatcher, readdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import { isJunk } from '../../../core/source/layout.ts';
import { isWithin } from '../../../host/inside.ts';
import { sourceFolders } from '../../../host/library-folders.ts';

const IGNORED = /^(node_modules|_site)$/;

/** An editor may save in several steps: empty the file, write it, rename it. */
const SETTLE_MS = 25;

/**
 * Calls back after anything in the book or its libraries changes, and gives a way to stop. It watches each folder and not each file,
 * which costs little in a book of thousands and outlives editors that save by renaming.
 */
export function watchBook(root: string, changed: () => void): () => void {
  let watchers: FSWatcher[] = [];
  let timer: NodeJS.Timeout | undefined;

  const stop = (): void => {
    clearTimeout(timer);
    for (const watcher of watchers) watcher.close();
    watchers = [];
  };
  const heard = (_: string, name: string | null): void => {
    if (name && (isJunk(name) || IGNORED.test(name))) return;
    clearTimeout(timer);
    timer = setTimeout(() => {
      // Folders may have come or gone.
      stop();
      enterAll();
      changed();
    }, SETTLE_MS);
  };
  const enter = (folder: string): void => {
    try {
      watchers.push(watch(folder, heard).on('error', () => heard('', null)));
      for (const entry of readdirSync(folder, { withFileTypes: true })) {
        if (entry.isDirectory() && !isJunk(entry.name) && !IGNORED.test(entry.name)) enter(join(folder, entry.name));
      }
    } catch (error) {
      if (!/^(ENOENT|EACCES|EPERM)$/.test((error as NodeJS.ErrnoException).code ?? '')) throw error;
    }
  };
  const enterAll = (): void => {
    const [book = root, ...libraries] = existsSync(root) ? sourceFolders(root).map(({ path }) => path) : [];
    const isWatched = (path: string): boolean =>
      isWithin(book, path) && !path.slice(book.length).includes('node_modules');
    for (const folder of [book, ...libraries.filter((path) => !isWatched(path))]) enter(folder);
  };
  enterAll();
  return stop;
}
