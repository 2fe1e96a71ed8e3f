// `turnto build` copies this file, with site/, to a temporary folder, and runs Astro there.
const PUBLICATION = 'virtual:turnto/publication';

/**
 * The book is read when the first page is rendered, once the end of standard input says that it is there. So Vite never
 * parses megabytes of it, and can bundle the pages while the book is still being compiled.
 */
const publication = {
  name: 'turnto-publication',
  resolveId: (id) => (id === PUBLICATION ? `\0${id}` : undefined),
  load: (id) =>
    id === `\0${PUBLICATION}`
      ? `import { readFileSync } from 'node:fs';
         import { text } from 'node:stream/consumers';
         const file = process.env.TURNTO_PUBLICATION;
         if (file) await text(process.stdin);
         export default file && JSON.parse(readFileSync(file, 'utf8'));`
      : undefined,
};

/** @type {import('astro').AstroUserConfig} */
export default {
  srcDir: './site',
  outDir: './.astro/out',
  cacheDir: './.astro/cache',
  // Flat pages with relative links work under any sub-path, and from file://.
  build: { format: 'file', assetsPrefix: '.' },
  compressHTML: true,
  devToolbar: { enabled: false },
  // Images are copied as they are, so there is no call for sharp.
  image: { service: { entrypoint: 'astro/assets/services/noop' } },
  // The bundle only renders the pages and is then thrown away, so it need not be small.
  vite: { cacheDir: './.astro/vite', plugins: [publication], build: { rollupOptions: { treeshake: false } } },
};
