import { beforeAll, expect, test } from 'vitest';
import { siteOf, textOf } from '../site/books.ts';
import { barriers, button, choose, figure, isCopied, openMenu, PHONE, story, useBrowser } from '../site/visitor.ts';
import { describeInBrowser } from '../support/browser.ts';

const BOOK = {
  'book.yaml': `title: The Marsh
id: marsh
undo: false
site: { pages: false }
aliases: { bog: drowned }
state:
  stamina: { start: 3, min: 0, label: Stamina, at-min: drowned }
  meals: { start: 1, label: Meals }`,
  'tables/flies.yaml': 'title: Flies\ndice: d2\nrows: [{ roll: 1-2, text: They bite. }]',
  'sections/a.md': `Begin at :see[Edge], and mind the :see{table=flies}.

## Edge

Remember the :see[customs].

:::anytime[Eat a meal]{if="meals > 0"}
:set[meals -= 1; stamina += 4]
:::

- :go[Wade in]{to=reeds}
- :go[Go home]{to=hearth}

## Reeds

Something stirs.

::go[Leeches]

## Leeches

:set[stamina -= 5]

::end[win]

## Customs

Those who fail go to :see[Drowned].

## Hearth

A coward's supper.

::end

## Drowned

Black water.

::end[loss]`,
};

describeInBrowser('a book that can only be played', () => {
  const { host, visit } = useBrowser();
  let site: Awaited<ReturnType<typeof siteOf>>;
  beforeAll(async () => {
    site = await siteOf(BOOK);
  });

  test('has no page, list or text to read that play does not offer', async () => {
    const pages = [...site.keys()].filter((path) => path.endsWith('.html'));
    expect(pages.sort()).toEqual(['404.html', 'index.html', 'play.html']);
    const links = pages.flatMap((path) => textOf(site, path).match(/[\w-]+\.html/g) ?? []);
    expect([...new Set(links)].sort()).toEqual(['index.html', 'play.html']);
    const readable = [...site.keys()].filter((path) => /^data\/(?!book|code|endings)/.test(path));
    expect(readable.map((path) => textOf(site, path)).join()).not.toMatch(/Black water|Something stirs|supper/);
    await expect(siteOf(BOOK, { pdf: true })).rejects.toThrow('pages: false');
  });

  test('opens a reference, but nothing beyond it, and has no Undo', async () => {
    const page = await visit(`${host.publish('marsh/', site)}play.html?read=customs`);
    await page.getByRole('link', { name: 'Customs' }).click();
    const dialog = page.getByRole('dialog');
    await dialog.getByText('Those who fail').waitFor();
    expect(await dialog.getByRole('link').count()).toBe(0);
    await page.keyboard.press('Escape');
    await choose(page, 'Wade in');
    expect(await button(page, 'Undo').count()).toBe(0);
    await openMenu(page);
    expect(await dialog.innerText()).not.toContain('Undo');
    expect(await dialog.getByRole('link').count()).toBe(0);
  });

  test('lets the hero eat before a trap, and counts endings across games, offline on a phone', async () => {
    const page = await visit(`${host.publish('marsh/', site)}play.html`, { viewport: PHONE, serviceWorkers: 'allow' });
    await isCopied(page);
    host.down = true;
    await choose(page, 'Wade in');
    expect(await barriers(page)).toEqual([]);
    await choose(page, 'Continue');
    await page.getByText('Endings found: 1 of 3').waitFor();

    await choose(page, 'Play again');
    await choose(page, 'Wade in');
    await choose(page, 'Eat a meal');
    expect(await page.locator('.choices button').allInnerTexts()).toEqual([expect.stringContaining('Continue')]);
    await page.reload();
    expect(await figure(page, 'Stamina')).toBe(7);
    await choose(page, 'Continue');
    await page.getByText('Endings found: 2 of 3').click();
    expect(await story(page)).toMatch(/Drowned You have lost\s+Leeches You have won/);
    expect(await story(page)).not.toContain('Hearth');
  });
});
