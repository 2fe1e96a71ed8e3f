// Turns locales/*.ftl into what the source imports: the texts, the messages' types, and the interface's English.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

// These import nothing that is generated, as language.ts does.
const contents = ['@fluent/bundle', './entries.ts', './templates.ts']
  .map((name) => `export * from '${name}';`)
  .join('');
const stdin = { contents, resolveDir: 'compiler/core/language' };
const [bundled] = buildSync({ stdin, bundle: true, format: 'esm', write: false }).outputFiles;
/** @type {typeof import('../compiler/core/language/entries.ts') & typeof import('../compiler/core/language/templates.ts') & typeof import('@fluent/bundle')} */
const { audienceOf, FluentBundle, FluentResource, isPrivate, placeholdersGiven, readEntries, templateOf } =
  await import(`data:text/javascript,${encodeURIComponent(bundled?.text ?? '')}`);

/** @type {Record<string, string>} */
const shipped = {};
for (const file of readdirSync('locales').filter((name) => name.endsWith('.ftl'))) {
  const text = readFileSync(`locales/${file}`, 'utf8');
  const [fault] = readEntries(text).faults;
  if (fault) throw new Error(`locales/${file}:${text.slice(0, fault.at).split('\n').length}: ${fault.reason}`);
  // The English comments say what each message is given, and `turnto translate` copies them.
  shipped[file.slice(0, -4).toLowerCase()] = file === 'en.ftl' ? text : text.replace(/^#.*\n/gm, '');
}

const english = new FluentBundle('en', { useIsolating: false });
english.addResource(new FluentResource(shipped.en ?? ''));
const messages = readEntries(shipped.en ?? '')
  .entries.filter(({ id }) => !isPrivate(id))
  .map((entry) => ({
    id: entry.id,
    audience: audienceOf(entry),
    blanks: placeholdersGiven(entry).map((name) => name.slice(1)),
  }));
/** Play puts words together too, so it shares these with the compiler. */
const SHARED = [
  ...['space', 'full-stop', 'colon', 'comma', 'and', 'head', 'plurals'].map((name) => `grammar-${name}`),
  ...['labelled', 'with-aside', 'notes', 'value-none', 'listLocale', 'dieLetter'],
];
const player = messages.filter(({ id, audience }) => audience === 'Player' || SHARED.includes(id));
const words = [...player, ...messages.filter(({ audience }) => audience === 'Pages')];

const json = JSON.stringify;
const union = (/** @type {string[]} */ names) => names.map((name) => json(name)).join(' | ') || 'never';

mkdirSync('locales/generated', { recursive: true });
writeFileSync(
  'locales/generated/shipped.ts',
  `export const SHIPPED: Record<string, string> = ${json(shipped)};
export const BLANKS: Record<string, string[]> = ${json(Object.fromEntries(words.map(({ id, blanks }) => [id, blanks])))};
`,
);
writeFileSync(
  'locales/generated/messages.ts',
  `export interface Messages {\n${messages.map(({ id, blanks }) => `  ${json(id)}: ${union(blanks)};\n`).join('')}}\n`,
);
mkdirSync('schema/generated', { recursive: true });
writeFileSync(
  'schema/generated/words.ts',
  `import type { Template } from '../words.ts';
export type AnyWord = ${union(words.map(({ id }) => id))};
export type PlayerWord = ${union(player.map(({ id }) => id))};
export const PLAYER_WORDS: PlayerWord[] = ${json(player.map(({ id }) => id))};
export const SHARED_WORDS: string[] = ${json(SHARED)};
export const WORDS: Record<AnyWord, Template> = ${json(
    Object.fromEntries(words.map(({ id, blanks }) => [id, templateOf(english, id, blanks)])),
    null,
    1,
  )};
`,
);
