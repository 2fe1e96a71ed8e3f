import type { Graph } from '../../schema/graph.ts';
import type { Publication } from '../../schema/publication.ts';
import { bundleStylesheet, copyImages } from './author-files.ts';
import { bundleSite } from './bundle.ts';
import type { SiteFiles } from './files.ts';
import { addOfflineWorker } from './offline.ts';
import { Stage } from './stage.ts';

export interface SiteOptions {
  /** The book's folder, which holds its images and stylesheet. */
  folder: string;
  /** More files for the site to carry. */
  extraFiles?: SiteFiles;
  /** The one of `extraFiles` that the title page offers as the booklet. */
  booklet?: string;
  /** Sections share pages, if need be, to keep the site within so many files. */
  mostFiles?: number;
}

/** Room for the book's data and the pages that are not sections. */
const OTHER_FILES = 250;

/** All of the site that Astro does not render, and what Astro needs in order to render the rest. */
export async function prepareSite(
  graph: Graph,
  { folder, extraFiles, booklet, mostFiles }: SiteOptions,
): Promise<{ publication: Publication; files: SiteFiles }> {
  const files: SiteFiles = new Map(extraFiles);
  copyImages(graph, folder, files);
  const assets = await bundleSite(graph, files);
  const stylesheet = graph.book.site?.stylesheet;
  if (stylesheet) assets.bookStyles = await bundleStylesheet(stylesheet, folder, files);
  const mostPages = mostFiles && Math.max(1, mostFiles - files.size - OTHER_FILES);
  return { publication: { graph, assets, booklet, mostPages }, files };
}

/** The whole site, in memory. Nothing is written outside a temporary folder. */
export async function buildSite(graph: Graph, options: SiteOptions): Promise<SiteFiles> {
  const { publication, files } = await prepareSite(graph, options);
  const stage = new Stage();
  try {
    for (const [path, content] of await stage.render(publication)) files.set(path, content);
  } finally {
    stage.remove();
  }
  await addOfflineWorker(files);
  return new Map([...files].sort(([a], [b]) => (a < b ? -1 : 1)));
}
