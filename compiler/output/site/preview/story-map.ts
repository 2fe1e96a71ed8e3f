import { join } from 'node:path';
import { memoised } from '../../../../engine/memoised.ts';
import type { Graph } from '../../../../schema/graph.ts';
import { PREVIEW_PATHS } from '../../../../schema/preview.ts';
import type { Reach, Story, StoryView } from '../../../../schema/story-map.ts';
import type { LoweredBook } from '../../../core/lower/lowered.ts';
import { layOut } from '../../story-map/layout.ts';
import { storyOf } from '../../story-map/story.ts';
import { bundle, scriptEntry } from '../bundle.ts';
import type { SiteFiles } from '../files.ts';

/** Playtests are made further along than the site is, so whoever starts the server brings them. */
export type Playtester = (graph: Graph) => Promise<Reach>;

const viewIn = (query: URLSearchParams): StoryView =>
  query.has('around')
    ? { around: query.get('around') ?? '', depth: Number(query.get('depth')) }
    : { folded: query.getAll('folded').map(Number) };

/** Answers for the story map. Nothing is bundled, counted or drawn until the author opens it. */
export class StoryMapServer {
  private readonly files: SiteFiles = new Map();
  private script: Promise<string> | undefined;

  private readonly story = memoised((book: LoweredBook): Story => ({ ...storyOf(book), canPlaytest: !!this.playtest }));

  private readonly reach = memoised(async (book: LoweredBook) =>
    book.diagnostics.hasErrors ? undefined : this.playtest?.(book.graph),
  );

  constructor(
    private readonly folder: string,
    private readonly playtest: Playtester | undefined,
  ) {}

  private async page(): Promise<string> {
    this.script ??= bundle({ entryPoints: scriptEntry('story-map'), loader: { '.css': 'text' } }, this.files);
    const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><base href="../">`;
    return `<!doctype html><html lang="en"><head>${head}<title>Story map</title><link rel="icon" href="data:,"><script defer src="${await this.script}"></script></head><body></body></html>`;
  }

  /** The address at which Vite opens a line in the author's editor. Only a file that the map shows can be opened. */
  editorAddress(query: URLSearchParams, book: LoweredBook | undefined): string | undefined {
    const { sections = [], faults = [] } = book ? this.story(book) : {};
    const shown = [...sections.map(({ source }) => source), ...faults].find((one) => one?.file === query.get('file'));
    const file = shown && `${join(this.folder, shown.file)}:${Number.parseInt(query.get('line') ?? '', 10) || 1}`;
    return file && `/__open-in-editor?${new URLSearchParams({ file })}`;
  }

  /** Gives nothing for a path that is not the map's. */
  async fileAt(
    path: string,
    query: URLSearchParams,
    book: LoweredBook | undefined,
  ): Promise<string | Uint8Array | undefined> {
    const json = (value: unknown): string => JSON.stringify(value ?? null);
    if (path === PREVIEW_PATHS.map) return this.page();
    if (path === PREVIEW_PATHS.story) return json(book && this.story(book));
    if (path === PREVIEW_PATHS.layout) return json(book && (await layOut(this.story(book), viewIn(query))));
    if (path === PREVIEW_PATHS.reach) return json(book && (await this.reach(book)));
    return this.files.get(path);
  }
}
