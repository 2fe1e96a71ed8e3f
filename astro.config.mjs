// `turnto build` copies this file, with site/, to a temporary folder, and writes the book beside it as publication.json.
import { fileURLToPath } from 'node:url';

const PUBLICATION = 'virtual:turnto/publication';
const publicationFile = fileURLToPath(new URL('publication.json', import.meta.url));

/** The module reads the book as it runs, so that Vite never has to parse megabytes of it. */
const publication = {
  name: 'turnto-publication',
  resolveId: (id) => (id === PUBLICATION ? `\0${id}` : undefined),
  load: (id) =>
    id === `\0${PUBLICATION}`
      ? `import { readFileSync } from 'node:fs';
         export default JSON.parse(readFileSync(${JSON.stringify(publicationFile)}, 'utf8'));`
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
  vite: { cacheDir: './.astro/vite', plugins: [publication] },
};
