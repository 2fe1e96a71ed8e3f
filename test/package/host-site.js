const book = (title, words) => ({
  'book.yaml': `title: ${title}\n`,
  'sections/a.md': `## 1\n\n${words}\n\n- [Go on](#2)\n\n## 2\n\nAll is well.\n\n::end[win]\n`,
});
const within = (folder, files) => Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]);

/** Someone's Astro site, with two books in it. It adds a style and a script to all its pages, and compiles JSX for React. */
export const hostSite = (settings) => ({
  ...Object.fromEntries([
    ...within('books/mill', book('The Mill', 'The wheel turns.')),
    ...within('books/ford', book('The Ford', 'The river runs.')),
  ]),
  'src/pages/index.astro': '<html><head><link rel="icon" href="data:," /></head><body><h1>My home</h1></body></html>',
  'src/pages/404.astro': '<html><head><title>Lost</title></head><body><h1>My own 404</h1></body></html>',
  'src/everywhere.css': 'h1 { color: hotpink }',
  'tsconfig.json': '{ "compilerOptions": { "jsx": "react-jsx", "jsxImportSource": "react" } }',
  'astro.config.ts': `import { defineConfig } from 'astro/config';
import turnto from 'turnto/astro';

export default defineConfig({
  ...${JSON.stringify(settings)},
  integrations: [
    turnto({ book: 'books/mill', path: '/tales/Mill' }),
    turnto({ book: 'books/ford', path: 'gué/' }),
    {
      name: 'everywhere',
      hooks: {
        'astro:config:setup': ({ injectScript }) => {
          injectScript('page-ssr', 'import "/src/everywhere.css";');
          injectScript('page', 'console.log("mine");');
        },
      },
    },
  ],
});
`,
});
