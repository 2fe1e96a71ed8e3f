/** Small books for the site's tests, and the sites that they make. */
import { getViteConfig } from 'astro/config';
import { createServer } from 'vite';
import { loadBook } from '../../compiler/host/load-book.ts';
import { localsPlugin, SITE_MODULES } from '../../compiler/output/site/astro/site-modules.ts';
import type { SiteFiles } from '../../compiler/output/site/files.ts';
import { addOfflineWorker } from '../../compiler/output/site/offline.ts';
import { prepareSite, type SiteOptions } from '../../compiler/output/site/site.ts';
import { folderOf } from '../support/folders.ts';

export type Book = Record<string, string | Uint8Array>;

export const textOf = (files: SiteFiles, path: string): string => Buffer.from(files.get(path) ?? []).toString();

/** The pages, compiled as Astro's guide to testing has it. */
async function loadPages() {
  const settings = { plugins: [localsPlugin()], server: { middlewareMode: true, ws: false, watch: null } };
  const configure = getViteConfig(settings, { configFile: false, logLevel: 'error', devToolbar: { enabled: false } });
  const server = await createServer(await configure({ mode: 'production', command: 'build' }));
  return server.ssrLoadModule(SITE_MODULES.render).finally(() => server.close());
}

let pages: ReturnType<typeof loadPages> | undefined;

/** The files that a build would give, without the seconds that each run of Astro takes. */
export async function siteIn(folder: string, options: Partial<SiteOptions> = {}): Promise<SiteFiles> {
  pages ??= loadPages();
  const files: SiteFiles = new Map();
  const publication = await prepareSite(loadBook(folder), { folder, ...options }, files);
  const { paths, render } = await (await pages).rendererOf(publication);
  for (const path of paths()) files.set(path, Buffer.from(await (await render(path)).text()));
  await addOfflineWorker(files);
  return files;
}

export async function siteOf(book: Book, options: Partial<SiteOptions> = {}): Promise<SiteFiles> {
  let tidy = (): void => undefined;
  const folder = folderOf(book, (remove) => (tidy = remove));
  const files = await siteIn(folder, options).finally(tidy);
  for (const [path, content] of files) {
    if (!/^[^/]+\.html$|^data\//.test(path)) continue;
    for (const [, page, data] of `${content}`.matchAll(/href(?:=|\\":\\)"([^":#]+\.html)|(data\/[\w-]+\.js)/g)) {
      if (!files.has(decodeURIComponent(page ?? data)))
        throw new Error(`${path} links to ${page ?? data}, which is not there.`);
    }
  }
  return files;
}

let flagship: Promise<SiteFiles> | undefined;

/** Seventy Days, built once for all the tests that share a process. */
export const flagshipSite = () => (flagship ??= siteIn('.'));

export const PLAIN: Book = {
  'book.yaml': 'title: Two Doors',
  'sections/a.md': `## 1

There are two doors.

- To open the red one, turn to :go[2].
- To open the blue one, turn to :go[3].

## 2

A tiger.

::end[loss]

## 3

A garden.

::end[win]
`,
};

export const WELL_TEXT = `# The village

## 1 The well

The bucket is down. Wishes follow :see[wishing].

- [Haul it up](#2)
- :go[Buy the well]{to=4 if="gold >= 1000" why="It costs 1000 gold."}
- :go[Climb down]{to=3 preview="2d6 <= 7" risk="Safe"}

## 2 The bucket

Coins glint in it. :set[gold += d100]

- [Lower it again](#1)
- [Go home](#4)

## 3 The shaft

::roll[2d6 + wit]

- 8 or less: You slip.
- 9+: You keep your grip.

::roll{table=depths}

::choose[Dry your boots?]

- :option[Dry them]{usual} They steam.
- :option[Leave them wet] They squelch.

Something asks how many legs a spider has. :go[8]{secret}

- [Climb out](#1)

## 4 Home

::end[win]

## 8 The spider

It lets you pass.

::end

## Wishing

A wish costs nothing, and is worth it.

::table[depths]
`;

/** A book with a little of everything but a map. */
export const WELL: Book = {
  'book.yaml': 'title: The Well\nstate:\n  gold: { start: 0, label: Gold }\n  wit: { start: 2, label: Wit }\n',
  'sections/a.md': WELL_TEXT,
  'tables/depths.yaml': `title: The depths
dice: 2d6
rows:
  - { roll: 2-6, text: It is damp. }
  - { roll: 7, text: It is dark. }
  - { roll: 8-12, text: It is deep. }
`,
};

/** Sections in a row, each of about 120 words. */
export function longBook(count: number): Book {
  const words = (at: number) =>
    Array.from({ length: 120 }, (_, word) => ((at * 7919 + word * 104_729) % 46_649).toString(36));
  const section = (at: number) =>
    `## ${at}\n\n${words(at).join(' ')}.\n\n${at < count ? `[Walk on](#${at + 1})` : '::end[win]'}\n`;
  return {
    'book.yaml': 'title: The Long Road',
    'sections/a.md': Array.from({ length: count }, (_, index) => section(index + 1)).join('\n'),
  };
}
