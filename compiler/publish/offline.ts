import { bundle, scriptEntry } from './bundle.ts';
import { digest, type SiteFiles } from './files.ts';

/** Adds the service worker. It lists every file with its digest, so any change to the site makes it a new one. */
export async function addOfflineWorker(files: SiteFiles): Promise<void> {
  const digests = Object.fromEntries(
    [...files.keys()].sort().map((path) => [path, digest(files.get(path) as Uint8Array)]),
  );
  const define = { SITE_FILES: JSON.stringify(digests) };
  await bundle({ entryPoints: scriptEntry('offline'), outdir: '.', entryNames: '[name]', define }, files);
}
