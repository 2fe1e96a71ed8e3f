import { expect, test } from 'vitest';
import { loadBook } from '../../compiler/cli/load-book.ts';
import { buildSite } from '../../compiler/publish/site.ts';
import { longBook } from '../site/books.ts';
import { choose, playToTheEnd, useBrowser } from '../site/visitor.ts';
import { describeInBrowser } from '../support/browser.ts';
import { folderOf } from '../support/folders.ts';

describeInBrowser('the site, at full size', () => {
  const { host, visit } = useBrowser();
  const build = (folder: string) => buildSite(() => loadBook(folder), { folder });

  test('a book of 4,000 sections loads under a fiftieth of itself to begin', async () => {
    const site = await build(folderOf(longBook(4000)));
    const page = await visit(`${host.publish('long/', site)}play.html`);
    await choose(page, 'Walk on');
    const loaded = host.weightOf(/\/data\//);
    for (const [path, content] of site) host.served.set(path, content);
    expect(loaded).toBeLessThan(host.weightOf(/^data\/code/) / 50);
  });

  test('twenty games of Seventy Days end properly, and all fit in storage', async () => {
    const url = host.publish('flagship/', await build('.'));
    const page = await visit(url);
    for (let seed = 0; seed < 20; seed++) {
      await page.goto(`${url}play.html?seed=soak-${seed}`);
      await playToTheEnd(page);
      expect(await page.locator('.summary h2').innerText()).toMatch(/^You have (won|lost)$/);
      expect(await page.locator('.notice').allInnerTexts()).toEqual([]);
    }
  });
});
