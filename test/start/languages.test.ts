import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { runScenarios } from '../../compiler/analysis/scenarios/index.ts';
import { starter } from '../../compiler/edit/init/templates.ts';
import { compileFiles } from '../../compiler/index.ts';

const LANGUAGES = readdirSync('templates/translations');
const bookIn = (name, lang?) =>
  Object.fromEntries([...starter(name, lang).files].map(([path, bytes]) => [path, String(bytes)]));

/** Headings, directives and figures, in order: what is left when the words and names are taken out. */
const rulesOf = (files) =>
  Object.keys(files)
    .sort()
    .flatMap((path) => files[path].replace(/(^|\s)# .*/gm, '').match(/^## |:+[a-z]+(?=[[{\n])|[-<=]= ?\d+|=-?\d+/gm));

test('every language that turnto ships has its stories', () => {
  expect(['en', ...LANGUAGES].sort().map((lang) => `${lang}.ftl`)).toEqual(
    readdirSync('locales').filter((name) => name.endsWith('.ftl')),
  );
});

describe.each(['story', 'classic'])('%s', (name) => {
  test.each(LANGUAGES)('in %s has the rules of the English, no faults, and a scenario that passes', (lang) => {
    const files = bookIn(name, lang);
    expect(rulesOf(files)).toEqual(rulesOf(bookIn(name)));
    const { diagnostics, results } = runScenarios(files, {});
    expect(diagnostics).toEqual([]);
    expect(results.map(({ faults }) => faults)).toEqual([[]]);
  });
});

test.each([
  ['fr_ca', 'fr-CA', 'Le Phare éteint'],
  ['FRA', 'fr', 'Le Phare éteint'],
  ['en-US', 'en-US', 'The Dark Lighthouse'],
])('--lang %s', (written, lang, title) => {
  expect(compileFiles(bookIn('story', written)).graph.book).toMatchObject({ lang, title });
  expect(starter('story', written).note).toBeUndefined();
});

test('a language that turnto lacks gets the English story, and is told what to do', () => {
  const { graph, diagnostics } = compileFiles(bookIn('story', 'nl'));
  expect(graph.book).toMatchObject({ lang: 'nl', title: 'The Dark Lighthouse' });
  expect(diagnostics.map(({ code }) => code)).toEqual(['missing-translation']);
  expect(starter('story', 'nl').note).toContain('turnto translate');
});

test.each(['French', '', '../story', 'fr-'])('"%s" is refused', (lang) => {
  expect(() => starter('story', lang)).toThrow('is not a language tag');
});
