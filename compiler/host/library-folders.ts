import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { entriesIn, folderOf, isFolderEntry, isShipped, LIBRARY_FILE } from '../core/libraries/folders.ts';
import { LIMITS } from '../core/limits.ts';
import { LAYOUT } from '../core/source/layout.ts';
import { decode } from './decode.ts';

export interface SourceFolder {
  /** As the core knows it: empty for the book's own. */
  name: string;
  /** Where it is on this machine. */
  path: string;
}

/** Whatever is missing or cannot be read is reported later, by whoever needs it. */
export function ifReadable<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Error && 'code' in error) return undefined;
    throw error;
  }
}

function mainFileIn({ name, path }: SourceFolder): string | undefined {
  const found = ifReadable(() => readdirSync(path))?.find((file) => (name ? LIBRARY_FILE : LAYOUT.book).test(file));
  return found && join(path, found);
}

function entriesOf(folder: SourceFolder): string[] {
  const file = mainFileIn(folder);
  if (!file) return [];
  const found = ifReadable(() => statSync(file));
  const bytes = found?.isFile() && found.size <= LIMITS.yamlBytes && ifReadable(() => readFileSync(file));
  return bytes ? entriesIn(decode(bytes).text) : [];
}

/** The places where Node would look, but for the user's and the system's, which no other machine has. */
const placesOf = (entry: string, from: string): string[] => [
  join(from, 'node_modules', entry),
  ...(dirname(from) === from ? [] : placesOf(entry, dirname(from))),
];

/** The book's folder, then those of all the libraries that it uses, except the ones that come with turnto. */
export function sourceFolders(book: string): SourceFolder[] {
  const folders: SourceFolder[] = [{ name: '', path: realpathSync(book) }];
  for (const from of folders) {
    for (const entry of entriesOf(from)) {
      const name = folderOf(entry, from.name);
      if (!name || isShipped(entry) || folders.some((other) => other.name === name)) continue;
      const places = isFolderEntry(entry)
        ? [resolve(from.path, entry.replaceAll('\\', '/'))]
        : placesOf(entry, from.path);
      const place = places.find((path) => mainFileIn({ name, path }));
      const path = place && realpathSync(place);
      // A link can give one folder endless names. A second is enough for the core to report.
      if (path && folders.filter((other) => other.path === path).length < 2) folders.push({ name, path });
    }
  }
  return folders;
}
