import { randomUUID } from 'node:crypto';
import { stripVTControlCharacters } from 'node:util';
import type { Graph } from '../../../../schema/graph.ts';
import type { PreviewStatus, Trial } from '../../../../schema/preview.ts';
import type { PageRenderer, Publication, SiteAssets } from '../../../../schema/publication.ts';
import { pretty } from '../../../core/diagnostics/pretty.ts';
import type { LoweredBook } from '../../../core/lower/lowered.ts';
import { Workspace } from '../../../core/workspace/workspace.ts';
import { readFolder } from '../../../host/compile-folder.ts';
import type { Failure } from '../../../host/failure.ts';
import { bundle, bundleSite, scriptEntry } from '../bundle.ts';
import type { SiteFiles } from '../files.ts';
import { fontRules } from '../fonts.ts';
import { prepareSite } from '../site.ts';
import { errorsAreLocal, playableGraph } from './playable.ts';
import { startTrial } from './trial.ts';

/** More would bury the page. */
const MOST_SHOWN = 50;

interface Served {
  book: LoweredBook;
  graph: Graph;
  files: SiteFiles;
  publication: Publication;
  renderer?: Promise<PageRenderer>;
}

type RendererOf = (publication: Publication) => Promise<PageRenderer>;

const escaped = (text: string): string => text.replace(/[&"<]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** The site as it would be built now. A save costs one compile: pages are only rendered when they are asked for. */
export class Preview {
  status: PreviewStatus = { edition: '', errors: [], warnings: [], stale: false };
  /** As it was last saved, whatever its errors. */
  book: LoweredBook | undefined;
  private readonly workspace = new Workspace();
  private served: Served | undefined;
  private bundled: { hasMap: boolean; assets: SiteAssets; files: SiteFiles } | undefined;

  private constructor(
    private readonly folder: string,
    private readonly rendererOf: RendererOf,
    private readonly tools: { path: string; files: SiteFiles },
  ) {}

  static async open(folder: string, rendererOf: RendererOf): Promise<Preview> {
    const files: SiteFiles = new Map();
    const path = await bundle({ entryPoints: scriptEntry('preview') }, files);
    const preview = new Preview(folder, rendererOf, { path, files });
    await preview.update();
    return preview;
  }

  get sections(): { id: string; title: string }[] {
    return this.served?.graph.sections.map(({ id, title }) => ({ id, title })) ?? [];
  }

  /** Reads the book again. Whatever goes wrong becomes part of the status. */
  async update(): Promise<void> {
    const status: PreviewStatus = { edition: randomUUID(), errors: [], warnings: [], stale: true };
    try {
      const book = readFolder(this.folder, this.workspace).book();
      this.book = book;
      for (const diagnostic of book.diagnostics.all) {
        const list = diagnostic.severity === 'error' ? status.errors : status.warnings;
        if (list.length < MOST_SHOWN) list.push(stripVTControlCharacters(pretty(diagnostic)));
      }
      const graph = this.served && !errorsAreLocal(book) ? undefined : playableGraph(book);
      if (graph) await this.serve(book, graph, status.errors);
      status.stale = !graph;
    } catch (error) {
      status.errors.push((error as Error).message);
    }
    this.status = { ...status, stale: status.stale && !!this.served };
  }

  /** The site's own scripts and styles change only when a map comes or goes, since these have every alphabet. */
  private readonly bundleOnce: typeof bundleSite = async (graph, files) => {
    const hasMap = !!graph.map;
    if (this.bundled?.hasMap !== hasMap) {
      const made: SiteFiles = new Map();
      this.bundled = { hasMap, assets: await bundleSite(graph, made, fontRules()), files: made };
    }
    for (const [path, content] of this.bundled.files) files.set(path, content);
    return { ...this.bundled.assets };
  };

  private async serve(book: LoweredBook, graph: Graph, errors: string[]): Promise<void> {
    const files: SiteFiles = new Map(this.tools.files);
    const tolerate = (fault: Failure): void => void errors.push(fault.message);
    const publication = await prepareSite(graph, { folder: this.folder, bundler: this.bundleOnce, tolerate }, files);
    this.served = { book, graph, files, publication };
  }

  trial(at: string, setup: string): Trial {
    return this.served
      ? startTrial(this.served.book, this.served.graph, at, setup)
      : { faults: ['The book has no sections yet.'] };
  }

  /** A page also carries the status, and the script that shows it. */
  private withTools(page: string): string {
    const status = escaped(JSON.stringify(this.status));
    return page.replace(
      '</head>',
      () => `<script defer src="${this.tools.path}" data-status="${status}"></script></head>`,
    );
  }

  private notice(words: string, head = ''): string {
    return this.withTools(
      `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>turnto</title>${head}</head><body><p>${words}</p></body></html>`,
    );
  }

  /** It still reloads, since the next save may bring the page. `address` is that of the book's site. */
  missingPage(address: string): string {
    const words = 'The book has no such page. <a href="index.html">Go to its title page.</a>';
    return this.notice(words, `<base href="${escaped(address)}">`);
  }

  /** What is at a path within the site, if anything. */
  async fileAt(path: string): Promise<string | Uint8Array | undefined> {
    const { served } = this;
    const file = (served ?? this.tools).files.get(path);
    if (file) return file;
    const isPage = /^[^/]+\.html$/.test(path);
    if (!served) return isPage ? this.notice('The book cannot be shown yet.') : undefined;
    served.renderer ??= this.rendererOf(served.publication);
    const response = await (await served.renderer).render(path);
    if (!response.ok) return undefined;
    return isPage ? this.withTools(await response.text()) : response.text();
  }
}
