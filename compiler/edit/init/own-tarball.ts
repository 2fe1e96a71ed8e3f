import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { createTar } from 'nanotar';
import { PACKAGE_ROOT } from '../../host/package.ts';
import { readFolder, type SiteFiles } from '../../output/site/files.ts';

/** The date that npm gives every packed file, so that the same version makes the same bytes. */
const PACKED_AT = Date.UTC(1985, 9, 26, 8, 15);

/** This very copy of turnto, as a package. `npm pack` would run the build, in what may be someone's node_modules. */
export function ownTarball(): { name: string; bytes: Uint8Array } {
  const {
    scripts: _,
    devDependencies: __,
    ...manifest
  } = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8'));
  const files: SiteFiles = new Map([['package.json', Buffer.from(JSON.stringify(manifest, null, 2))]]);
  for (const name of [...manifest.files, 'LICENSE', 'README.md'] as string[]) {
    const path = join(PACKAGE_ROOT, name);
    if (!existsSync(path)) continue;
    if (statSync(path).isDirectory()) readFolder(path, `${name}/`, files);
    else files.set(name, readFileSync(path));
  }
  const entries = [...files.keys()].sort().map((name) => ({ name: `package/${name}`, data: files.get(name) }));
  const attrs = { mode: '644', mtime: PACKED_AT, uid: 0, gid: 0 };
  return { name: `turnto-${manifest.version}.tgz`, bytes: gzipSync(createTar(entries, { attrs })) };
}
