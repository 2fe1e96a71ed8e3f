import { expect, onTestFinished, test } from 'vitest';
import { ZIP_FILE_LIMIT } from '../../compiler/output/site/zip.ts';
import { flagshipSite, longBook, siteOf } from '../site/books.ts';
import { addGames, lateGames, storedSizes } from '../site/late-games.ts';
import { rulebookOf } from '../site/situations.ts';
import { barriers, choose, Host, makeMoves, PHONE, playToTheEnd, useBrowser } from '../site/visitor.ts';
import { describeInBrowser } from '../support/browser.ts';
import { WEBKIT } from '../support/other-browsers.ts';

describeInBrowser('the site, at full size', () => {
  const { host, visit } = useBrowser();

  test('a book of 4,000 sections fits itch.io, and loads under a fiftieth of itself to begin', async () => {
    const site = await siteOf(longBook(4000), { mostFiles: ZIP_FILE_LIMIT });
    expect(site.size).toBeLessThan(1000);
    const page = await visit(`${host.publish('long/', site)}play.html`);
    await choose(page, 'Walk on');
    const loaded = host.weightOf(/\/data\//);
    for (const [path, content] of site) host.served.set(path, content);
    expect(loaded).toBeLessThan(host.weightOf(/^data\/code/) / 50);
  });

  test('axe finds no barrier on a phone in the long pages of Seventy Days, or in every twentieth section', async () => {
    const site = await flagshipSite();
    const page = await visit(host.publish('flagship/', site), { viewport: PHONE });
    const sample = [...site.keys()].filter((path, index) => path.endsWith('.html') && index % 20 === 0);
    for (const path of ['contents.html', 'tables.html', ...sample]) {
      await page.goto(new URL(path, page.url()).href);
      expect.soft([path, await barriers(page)]).toEqual([path, []]);
    }
  });

  test('twenty games of Seventy Days end properly, and all fit in storage', async () => {
    const url = host.publish('flagship/', await flagshipSite());
    const page = await visit(url);
    for (let seed = 0; seed < 20; seed++) {
      await page.goto(`${url}play.html?seed=soak-${seed}`);
      await playToTheEnd(page);
      expect(await page.locator('.summary h2').innerText()).toMatch(/^You have (won|lost)$/);
      expect(await page.locator('.notice').allInnerTexts()).toEqual([]);
    }
  });
});

describeInBrowser(
  'WebKit, at full size',
  () => {
    test('fifty different games of day 65 fit in storage, with their moves to undo', async () => {
      const host = new Host();
      const site = await flagshipSite();
      const [browser] = await Promise.all([WEBKIT.launch(), host.start()]);
      onTestFinished(() => browser.close().then(() => host.stop()));
      await browser.goto(`${host.publish('', site)}play.html`);
      for (const file of lateGames(rulebookOf(site), 50, 65)) {
        await browser.run(addGames, { file });
        await browser.run(makeMoves, 12);
      }
      const sizes = await browser.run(storedSizes);
      const total = sizes.reduce((sum, size) => sum + size);
      console.info(`Characters stored: ${total} in all, and ${Math.max(...sizes)} for the largest game.`);
      expect(sizes).toHaveLength(1 + 50);
      expect(50 * Math.max(...sizes)).toBeLessThan(2_600_000);
    });
  },
  WEBKIT,
);
