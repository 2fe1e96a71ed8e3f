import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { folded } from '../../../schema/file-names.ts';

interface Respeller {
  /** A path of the last edition, in the spelling of the new one wherever the disk takes the two for the same. */
  respelt(path: string): string;
  /** The renames that give the disk those spellings, a folder before what it holds. */
  corrections: Map<string, string>;
}

/**
 * Windows and macOS take `Ford.png` and `ford.png` for one file, and keep the spelling that it was first given. The
 * host does not, so when an author corrects a name, the file must be renamed, and not written once and then removed.
 */
export function respeller(out: string, newPaths: string[]): Respeller {
  const spellings = new Map<string, string>();
  for (const path of newPaths) {
    const names = path.split('/');
    for (const [index, name] of names.entries()) spellings.set(folded(names.slice(0, index + 1).join('/')), name);
  }
  const corrections = new Map<string, string>();

  function spelling(folders: string[], name: string): string {
    const wanted = spellings.get(folded([...folders, name].join('/'))) ?? name;
    if (wanted === name) return name;
    const folder = join(out, ...folders);
    const [from, to] = [join(folder, name), join(folder, wanted)];
    if (!existsSync(from) || !existsSync(to)) return name;
    const listed = readdirSync(folder);
    if (listed.includes(name) && listed.includes(wanted)) return name;
    corrections.set(from, to);
    return wanted;
  }

  function respelt(path: string): string {
    const names: string[] = [];
    for (const name of path.split('/')) names.push(spelling(names, name));
    return names.join('/');
  }

  return { respelt, corrections };
}
