import { NOT_FOUND_PAGE } from '../../../schema/file-names.ts';
import { digest } from '../../host/write/digest.ts';
import { bundle, scriptEntry } from './bundle.ts';
import type { SiteFiles } from './files.ts';

/** Adds the service worker. It lists every file with its digest, so any change to the site makes it a new one. */
export async function addOfflineWorker(files: SiteFiles): Promise<void> {
  // A host may send the not-found page with its status even when asked for it by name, which would fail the whole copy.
  const copied = [...files].filter(([path]) => path !== NOT_FOUND_PAGE).sort(([a], [b]) => (a < b ? -1 : 1));
  const digests = Object.fromEntries(copied.map(([path, content]) => [path, digest(content)]));
  const define = { SITE_FILES: JSON.stringify(digests) };
  await bundle({ entryPoints: scriptEntry('offline'), outdir: '.', entryNames: '[name]', define }, files);
}
