import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A book's source files, by their paths within it, with `/` between folders. */
export type BookFiles = Record<string, string>;

const FOLDERS = { sections: /\.md$/i, tables: /\.ya?ml$/i, scenarios: /\.ya?ml$/i };

export const naturalOrder = new Intl.Collator('en', { numeric: true }).compare;

export function readBookFiles(folder: string): BookFiles {
  const paths = ['book.yaml', 'map.yaml', 'numbers.yaml'].filter((name) => existsSync(join(folder, name)));
  for (const [name, wanted] of Object.entries(FOLDERS)) {
    if (!existsSync(join(folder, name))) continue;
    const found = readdirSync(join(folder, name), { recursive: true, encoding: 'utf8' });
    paths.push(...found.filter((path) => wanted.test(path)).map((path) => `${name}/${path.replaceAll('\\', '/')}`));
  }
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

export const holdsBook = (folder: string): boolean =>
  existsSync(folder) && readdirSync(folder).some((name) => /^book\.ya?ml$/i.test(name));
