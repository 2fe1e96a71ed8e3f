import { describe, expect, test } from 'vitest';
import { secretsOf } from '../../compiler/core/flow/secrets.ts';
import { loadBook } from '../../compiler/host/load-book.ts';
import { makeBooklet } from '../../compiler/output/booklet/index.ts';
import { printOrder } from '../../compiler/output/booklet/order.ts';
import { paginate } from '../../site/edition/page-names.ts';
import { expectEveryRow, expectTruePageNumbers } from '../booklet/proof.ts';
import { readPdf } from '../booklet/read-pdf.ts';
import { describeInBrowser } from '../support/browser.ts';
import { folderOf } from '../support/folders.ts';
import { graphOf } from '../support/table.ts';
import { siteOf, textOf } from './books.ts';
import { NUMBERS, RIDDLE_BOOK, SPOILERS } from './riddle-book.ts';
import { button, useBrowser } from './visitor.ts';

const NUMBERED = { ...RIDDLE_BOOK, 'numbers.yaml': NUMBERS };

/** Every page that links lead to from the title page, and what search knows. */
function unasked(site) {
  const paths = new Set(['index.html', '404.html']);
  for (const path of paths) {
    const found = textOf(site, path).matchAll(/href="([^":#]+\.html)|(data\/(?:headings|search)-\w+\.js)/g);
    for (const [, page, data] of found) paths.add(page ?? data);
  }
  return new Map([...paths].map((path) => [path, textOf(site, path)]));
}

describe('what lies behind a riddle', () => {
  const hidden = (text, yaml = '') => [...secretsOf(graphOf(text, yaml)).keys()].sort();
  const ASKS = '## 1\n\n:go[7]{secret} :go[2]\n\n';

  test.each([
    [
      'a way on, a call and a reference',
      '## 2\n\n::end\n\n## 7\n\n:see[9]\n\n::call[8]\n\n::go[2]\n\n## 8\n\n::return\n\n## 9\n\nA.',
      '7 8 9',
    ],
    ['not what it leads back to', '## 2\n\n:go[3]\n\n## 3\n\n::end\n\n## 7\n\n:go[1] :go[3]', '7'],
    [
      'its section, even with another way in, but not what follows',
      '## 2\n\n:go[7]\n\n## 7\n\n:go[8]\n\n## 8\n\n::end',
      '7',
    ],
    [
      'a riddle behind a riddle',
      '## 2\n\n::end\n\n## 7\n\n:go[8]{secret} :go[2]\n\n## 8\n\n:go[9]\n\n## 9\n\n::end',
      '7 8 9',
    ],
    [
      'a section held in a value',
      '## 2\n\n::end\n\n## 7\n\n```rule\nlet next = @8\ngo (next)\n```\n\n## 8\n\n::end',
      '7 8',
    ],
  ])('%s', (_, text, ids) => expect(hidden(ASKS + text)).toEqual(ids.split(' ')));

  test('not where the sheet sends the reader', () => {
    const text = `${ASKS}## 2\n\n:set[life -= 1]\n\n::end\n\n## 7\n\n::go[8]\n\n## 8\n\n::end[loss]`;
    expect(hidden(text, 'state: { life: { start: 1, min: 0, at-min: 8 } }')).toEqual(['7']);
  });
});

describe('the pages', () => {
  test.each([
    ['by name', RIDDLE_BOOK, {}],
    ['by number', NUMBERED, {}],
    ['that sections share', RIDDLE_BOOK, { mostFiles: 1 }],
  ])('%s tell no secret', async (_, book, options) => {
    const pages = unasked(await siteOf(book, options));
    expect([...pages].filter(([, text]) => SPOILERS.test(text)).map(([path]) => path)).toEqual([]);
    expect([...pages.values()].join()).toMatch(/you have found secret A/);
    expect(pages.get('tables.html')).toContain('Drizzle');
  });

  test('behind a riddle hold all that the others leave out, and nothing of another riddle', async () => {
    const site = await siteOf(RIDDLE_BOOK);
    expect(textOf(site, 'marmalade.html')).toMatch(/She unlocks it.*href="cellar.html".*Only ever read/s);
    expect(textOf(site, 'cellar.html')).toMatch(
      /dumbwaiter.*on every shelf.*href="#t-preserves".*id="t-preserves".*jelly/s,
    );
    expect(textOf(site, 'marmalade.html') + textOf(site, 'cellar.html')).not.toMatch(/echo|belfry/);
  });

  test('without titles give only numbers, in addresses and anchors too', async () => {
    const site = await siteOf(NUMBERED);
    expect([...site.keys()].filter((path) => /^\d\.html/.test(path)).sort()).toEqual(
      [1, 2, 3, 4, 5].map((n) => `${n}.html`),
    );
    expect([...unasked(site)].flat().join()).not.toMatch(/fainted|garden|landing|kitchen/i);
    const titled = await siteOf({ ...NUMBERED, 'numbers.yaml': `${NUMBERS}\ntitles: true` });
    expect(textOf(titled, 'fainted.html')).toContain('<title>2 Fainted');
  });

  test('stay within a limit of files, with each riddle on a page of its own name', () => {
    const sections = Array.from({ length: 100 }, (_, at) => ({ id: `s${at}`, title: 'A' }));
    const secrets = new Map(sections.slice(40).map(({ id }, at) => [id, at < 55 ? 's40' : 's95']));
    const pages = paginate(sections, 10, secrets);
    expect(pages.size).toBeLessThanOrEqual(10);
    expect([...pages.values()].flat()).toHaveLength(100);
    expect([pages.get('s40')[0].id, pages.get('s95')[0].id]).toEqual(['s40', 's95']);
    for (const page of pages.values()) expect(new Set(page.map(({ id }) => secrets.get(id))).size).toBe(1);
  });
});

describe('the booklet', () => {
  test('keeps secrets overleaf from a warning at the very back, and out of the bookmarks', async () => {
    const folder = folderOf(RIDDLE_BOOK);
    const graph = loadBook(folder);
    const pdf = await readPdf((await makeBooklet(graph, folder)).pdf);
    const warning = pdf.pages.find(({ text }) => text.includes('Turnthispageonly'));
    expect(warning.number % 2).toBe(1);
    const seen = [...pdf.pages.slice(0, warning.number), pdf.pages.at(-1)].map(
      ({ text, furniture }) => text + furniture,
    );
    expect([...seen, ...pdf.bookmarks.map(({ title }) => title)].join()).not.toMatch(SPOILERS);
    expect(seen.join()).toContain('Startsat3');
    expect(pdf.pages.slice(warning.number).flatMap(({ headings }) => headings)).toEqual([
      'echoThebelfry',
      'marmaladeThepantry',
      'Thelarder',
      'Thedumbwaiter',
      'Cellar',
    ]);
    expectEveryRow(graph, pdf);
    await expectTruePageNumbers(graph, pdf);
  });

  const run = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);
  test.each([
    ['among many others stays there', run(1, 20), []],
    ['out of order goes to the back', [1, 7, ...run(2, 6), ...run(8, 20)], ['7']],
    ['among a few goes to the back', run(1, 9), ['7']],
  ])('a secret number %s', (_, written, back) => {
    const body = (id) => (id === 1 ? ':go[7]{secret} :go[2]' : '::end');
    const order = printOrder(graphOf(written.map((id) => `## ${id}\n\n${body(id)}\n\n`).join('')));
    expect(order.back.map(({ id }) => id)).toEqual(back);
    expect(order.text.map(({ id }) => id)).toEqual(written.map(String).filter((id) => !back.includes(id)));
  });
});

describeInBrowser('a reader', () => {
  const { host, visit } = useBrowser();

  test('answers a riddle on its page, and no other answer opens anything', async () => {
    const url = host.publish('cook/', await siteOf(NUMBERED));
    const page = await visit(`${url}1.html`);
    await page.getByLabel('Your answer').fill('echo');
    await button(page, 'Confirm').click();
    await page.getByText('That is not the answer.').waitFor();
    await page.getByLabel('Your answer').fill(' Marmalade');
    await page.keyboard.press('Enter');
    await page.waitForURL(`${url}marmalade.html`);

    await page.goto(`${url}search.html?q=3`);
    await page.getByRole('status').filter({ hasText: /found/i }).waitFor();
    expect(await page.locator('.results').innerHTML()).not.toContain('3.html');
  });

  test('is given no name by a link in the game, which still finds its page', async () => {
    const text = '## Hall\n\nSee :see[Drowned].\n\n:go[Drowned]\n\n## Drowned\n\nGlug.\n\n::end[loss]';
    const book = { 'book.yaml': 'title: A', 'sections/a.md': text, 'numbers.yaml': 'numbers: { hall: 1, drowned: 2 }' };
    const url = host.publish('hall/', await siteOf(book));
    // This is where the offline copy sends a reader for a page that it lacks.
    const page = await visit(`${url}play.html?read=2`);
    await page.getByRole('dialog').getByText('Glug.').waitFor();
    expect(await page.locator('a.see').getAttribute('href')).toBe('search.html?go=2');
    await page.goto(`${url}search.html?go=2`);
    await page.waitForURL(`${url}2.html`);
  });
});
