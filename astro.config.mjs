// `turnto build` copies this file, with site/, to a temporary folder, and runs Astro there.
const PUBLICATION = 'virtual:turnto/publication';

/**
 * The book arrives on standard input when the first page is rendered. So Vite never parses megabytes of it, and can
 * bundle the pages while the book is still being compiled.
 */
const publication = {
  name: 'turnto-publication',
  resolveId: (id) => (id === PUBLICATION ? `\0${id}` : undefined),
  load: (id) =>
    id === `\0${PUBLICATION}`
      ? `import { json } from 'node:stream/consumers';
         export default process.env.TURNTO_BOOK_ON_STDIN ? await json(process.stdin) : undefined;`
      : undefined,
};

/** @type {import('astro').AstroUserConfig} */
export default {
  srcDir: './site',
  outDir: './.astro/out',
  cacheDir: './.astro/cache',
  // Flat pages with relative links work under any sub-path, and from file://.
  build: { format: 'file', assetsPrefix: '.', concurrency: 8 },
  compressHTML: true,
  devToolbar: { enabled: false },
  // Images are copied as they are, so there is no call for sharp.
  image: { service: { entrypoint: 'astro/assets/services/noop' } },
  // The bundle only renders the pages and is then thrown away, so it need not be small.
  vite: { cacheDir: './.astro/vite', plugins: [publication], build: { rollupOptions: { treeshake: false } } },
};
