import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroConfig, AstroIntegration } from 'astro';
import { NOT_FOUND_PAGE } from '../../../../schema/file-names.ts';
import type { PreviewStatus } from '../../../../schema/preview.ts';
import { Failure } from '../../../host/failure.ts';
import type { SiteOptions } from '../site.ts';
import { completeBuild } from './complete-build.ts';
import { type PreparedSite, prepareInWorker } from './prepare.ts';
import { localsPlugin, SITE_MODULES } from './site-modules.ts';

export interface BookOptions {
  /** The folder that holds book.yaml, from the project's root. By default, the root itself. */
  book?: string | URL;
  /** Where the book stands in the site, after any `base`, such as `/tales/mill`. By default, at the top. */
  path?: string;
  /** Put the booklet in the built site, with a link on the title page. */
  pdf?: boolean;
}

/** @internal What `turnto build` and `turnto dev` do in their own way. */
export interface Overrides {
  prepare?(options: SiteOptions): Promise<PreparedSite>;
  report?(status: PreviewStatus): void;
}

/** Such as `/tales/mill/`, or `/`. */
function mountOf(path: string): string {
  const names = path.normalize().split('/').filter(Boolean);
  if (!names.every((name) => /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.~-]*$/u.test(name)))
    throw new Failure(`turnto cannot put a book at "${path}". Give a path of plain names, such as "/tales/mill".`);
  return `/${names.map((name) => `${name}/`).join('')}`;
}

function folderOf(book: string | URL, root: URL): string {
  const folder = book instanceof URL ? fileURLToPath(book) : resolve(fileURLToPath(root), book);
  if (!existsSync(folder))
    throw new Failure(`There is no folder "${folder}". Set "book" to the one that holds book.yaml.`);
  return folder;
}

/** @internal */
export function bookIntegration(options: BookOptions, overrides: Overrides): AstroIntegration {
  const { book = '.', path = '/', pdf } = options;
  const { prepare = prepareInWorker } = overrides;
  const mount = mountOf(path);
  const pattern = `${mount}[...path]`;
  // Astro 5 gives a route's pattern back in lower case.
  const isOwn = (route: string): boolean => route.toLowerCase() === pattern.toLowerCase();
  let config: AstroConfig;
  let publicationFile: string;
  let guest = mount !== '/';
  let files: PreparedSite['files'];
  return {
    name: 'turnto',
    hooks: {
      'astro:config:setup': ({ command, createCodegenDir, injectRoute, updateConfig }) => {
        updateConfig({ vite: { plugins: [localsPlugin()] } });
        if (command !== 'build') return;
        const stem = join(fileURLToPath(createCodegenDir()), `book${mount.replaceAll('/', '+')}`);
        publicationFile = `${stem}.json`;
        writeFileSync(
          `${stem}.mjs`,
          `import { bookRoute } from ${JSON.stringify(SITE_MODULES.route)};
export const { getStaticPaths, GET } = bookRoute(${JSON.stringify(publicationFile)});\n`,
        );
        injectRoute({ pattern, entrypoint: `${stem}.mjs`, prerender: true });
      },
      'astro:routes:resolved': ({ routes }) => {
        guest ||= routes.some((route) => route.origin !== 'internal' && !isOwn(route.pattern));
      },
      'astro:config:done': (settled) => {
        config = settled.config;
        guest ||= existsSync(new URL(NOT_FOUND_PAGE, config.publicDir));
      },
      'astro:server:setup': async ({ server, logger }) => {
        const { servePreview } = await import('./dev-server.ts');
        const address = config.base.replace(/\/$/, '') + mount;
        const folder = folderOf(book, config.root);
        await servePreview(server, { folder, address, isGuest: () => guest, logger, report: overrides.report });
      },
      'astro:build:start': async () => {
        const prepared = await prepare({ folder: folderOf(book, config.root), pdf, guest });
        writeFileSync(publicationFile, prepared.publication);
        files = prepared.files;
      },
      'astro:build:done': async ({ dir, assets }) => {
        const made = (own: boolean): string[] =>
          [...assets].flatMap(([route, urls]) => (isOwn(route) === own ? urls.map((url) => fileURLToPath(url)) : []));
        const out = join(fileURLToPath(dir), mount);
        const publicDir = join(fileURLToPath(config.publicDir), mount);
        await completeBuild(files, { out, publicDir, pages: made(true), others: made(false) });
      },
    },
  };
}

/** An Astro integration. Astro's own type would be that of turnto's copy, which may not be the project's. */
export interface BookIntegration {
  name: string;
  hooks: Record<never, never>;
}

/** Puts a book in an Astro site: its pages, its player and its offline copy. Use it once for each book. */
export const turnto = (options: BookOptions = {}): BookIntegration => bookIntegration(options, {});
