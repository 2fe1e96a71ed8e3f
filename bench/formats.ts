import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { capitalise } from '../engine/words.ts';
import type { Accent, Paragraph, Passage } from './story.ts';

export type Layout = 'one file' | 'many files';
export type Files = Record<string, string>;

export function writeAll(folder: string, files: Files): string {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** Three sentences. `accents` marks up the middle one. */
export function prose({ words, accent }: Paragraph, accents?: Record<Accent, (sentence: string) => string>): string {
  const [first, middle, last] = [0, 12, 24].map((at) => `${capitalise(words.slice(at, at + 12).join(' '))}.`) as [
    string,
    string,
    string,
  ];
  return `${first} ${accent && accents ? accents[accent](middle) : middle} ${last}`;
}

const emphasised =
  (open: string, close: string) =>
  (sentence: string): string =>
    sentence.replace(/ (\w+ \w+) /, ` ${open}$1${close} `);

export function turntoBook(story: Passage[], layout: Layout): Files {
  const accents = {
    emphasis: emphasised('*', '*'),
    gain: (text: string) => `${text} :set[gold += 1]`,
    show: (text: string) => `${text} You have :show[gold] gold.`,
  };
  const texts = story.map(({ number, paragraphs, links }) => {
    const ways = links.map(({ label, to }, index) =>
      index === 0 ? `- [${label}](#${to})` : `- ${label}: turn to :go[${to}].`,
    );
    return [`## ${number}`, ...paragraphs.map((one) => prose(one, accents)), ways.join('\n') || '::end[win]', ''].join(
      '\n\n',
    );
  });
  const sections =
    layout === 'one file'
      ? [['sections/story.md', texts.join('')]]
      : texts.map((text, index) => [`sections/${index + 1}.md`, text]);
  return { 'book.yaml': 'title: Bench\nstate:\n  gold: 0\n', ...Object.fromEntries(sections) };
}

export function inkStory(story: Passage[], layout: Layout): Files {
  const accents = {
    emphasis: emphasised('<i>', '</i>'),
    gain: (text: string) => `${text}\n~ gold += 1\n`,
    show: (text: string) => `${text} You have {gold} gold.`,
  };
  const knots = story.map(({ number, paragraphs, links }) => {
    const ways = links.map(({ label, to }) => `+ [${label}] -> s${to}`);
    return [
      `=== s${number} ===`,
      ...paragraphs.map((one) => prose(one, accents)),
      ways.join('\n') || '-> END',
      '',
    ].join('\n');
  });
  const opening = 'VAR gold = 0\n-> s1\n';
  if (layout === 'one file') return { 'main.ink': opening + knots.join('') };
  const names = knots.map((_, index) => `s${index + 1}.ink`);
  return {
    'main.ink': names.map((name) => `INCLUDE ${name}\n`).join('') + opening,
    ...Object.fromEntries(names.map((name, index) => [name, knots[index]])),
  };
}

/** A Markdown page for each passage, as a site generator wants it. */
function pages(story: Passage[], folder: string): Files {
  const accents = {
    emphasis: emphasised('*', '*'),
    gain: (text: string) => `${text} Gain 1 gold.`,
    show: (text: string) => `${text} You have your gold.`,
  };
  const page = ({ number, paragraphs, links }: Passage): string =>
    [
      `---\ntitle: "${number}"\n---`,
      ...paragraphs.map((one) => prose(one, accents)),
      links.map(({ label, to }) => `- [${label}](${to}.html)`).join('\n'),
      '',
    ].join('\n\n');
  return Object.fromEntries(story.map((passage) => [`${folder}/${passage.number}.md`, page(passage)]));
}

/** It borrows our packages, so that both sides run the same Astro. */
export function writeAstroSite(folder: string, story: Passage[]): string {
  writeAll(folder, {
    'package.json': '{ "type": "module" }',
    'astro.config.mjs':
      "export default { build: { format: 'file' }, cacheDir: './cache', vite: { cacheDir: './cache/vite' } };",
    'src/content.config.js': `import { defineCollection } from 'astro:content';
      import { glob } from 'astro/loaders';
      export const collections = { story: defineCollection({ loader: glob({ pattern: '*.md', base: './story' }) }) };`,
    'src/pages/[id].astro': `---
      import { getCollection, render } from 'astro:content';
      export const getStaticPaths = async () => (await getCollection('story')).map((entry) => ({ params: { id: entry.id }, props: { entry } }));
      const { entry } = Astro.props;
      const { Content } = await render(entry);\n---
      <html lang="en"><head><title>{entry.data.title}</title></head><body><h1>{entry.data.title}</h1><Content /></body></html>`,
    ...pages(story, 'story'),
  });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  return folder;
}

export const hugoSite = (story: Passage[]): Files => ({
  'hugo.toml': 'uglyURLs = true\ndisableKinds = ["taxonomy", "term", "home", "RSS", "sitemap"]',
  'layouts/_default/single.html':
    '<html lang="en"><head><title>{{ .Title }}</title></head><body><h1>{{ .Title }}</h1>{{ .Content }}</body></html>',
  ...pages(story, 'content'),
});
