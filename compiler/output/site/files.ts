import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A whole site, by the paths within it, with `/` between folders. */
export type SiteFiles = Map<string, Uint8Array>;

export function readFolder(folder: string, prefix = '', files: SiteFiles = new Map()): SiteFiles {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) readFolder(path, `${prefix}${entry.name}/`, files);
    else files.set(prefix + entry.name, readFileSync(path));
  }
  return files;
}
