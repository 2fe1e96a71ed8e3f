import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { SiteFiles } from '../files.ts';
import { addOfflineWorker } from '../offline.ts';
import { failure } from './failure.ts';

interface Built {
  /** The book's folder within the built site, and the same within the project's public files. */
  out: string;
  publicDir: string;
  /** The files that Astro has written for the book's route, and for every other. */
  pages: string[];
  others: string[];
}

/** Adds to the pages the files that they load, and the service worker, which must know them all. */
export async function completeBuild(assets: SiteFiles, { out, publicDir, pages, others }: Built): Promise<void> {
  const pathOf = (file: string): string => relative(out, file).replaceAll('\\', '/');
  const rendered = new Map(pages.map((file) => [pathOf(file), readFileSync(file)]));
  const files: SiteFiles = new Map([...assets, ...rendered]);
  await addOfflineWorker(files);

  const taken = new Set(others.map(pathOf));
  const hasPublic = existsSync(publicDir);
  const clashes = [...files.keys()].filter(
    (path) => taken.has(path) || (hasPublic && existsSync(join(publicDir, path))),
  );
  if (clashes.length > 0)
    throw failure(
      `The book and the rest of the site both have ${clashes
        .slice(0, 5)
        .map((path) => join(out, path))
        .join(', ')}. Give the book a "path" of its own.`,
    );

  for (const [path, content] of files) {
    if (rendered.has(path)) continue;
    mkdirSync(dirname(join(out, path)), { recursive: true });
    writeFileSync(join(out, path), content);
  }
}
