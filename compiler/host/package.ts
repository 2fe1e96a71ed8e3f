import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findRoot(folder: string): string {
  if (existsSync(join(folder, 'bin', 'turnto.js'))) return folder;
  if (dirname(folder) === folder) throw new Error('This copy of turnto has no bin/turnto.js.');
  return findRoot(dirname(folder));
}

/** Where turnto itself is: a checkout, or a folder in someone's node_modules. Nothing is ever written here. */
export const PACKAGE_ROOT = findRoot(dirname(fileURLToPath(import.meta.url)));

/** The real folder of a package, as the package in `from` would find it. Many do not export their package.json. */
export function dependencyFolder(name: string, from: string = PACKAGE_ROOT): string {
  const places = createRequire(join(from, 'package.json')).resolve.paths(`${name}/package.json`) ?? [];
  const found = places.map((place) => join(place, name)).find((folder) => existsSync(folder));
  if (!found) throw new Error(`The package "${name}" is not installed.`);
  return realpathSync(found);
}

export function dependenciesOf(folder: string): string[] {
  const manifest: { dependencies?: object } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return Object.keys(manifest.dependencies ?? {});
}
