import { beforeAll, expect, test } from 'vitest';
import type { SiteFiles } from '../../compiler/output/site/files.ts';
import { siteOf, WELL, WELL_TEXT } from '../site/books.ts';
import {
  answering,
  button,
  choose,
  downloaded,
  figure,
  fillStorage,
  gameKeys,
  isCopied,
  notice,
  openMenu,
  openTab,
  stored,
  story,
  useBrowser,
} from '../site/visitor.ts';
import { describeInBrowser } from '../support/browser.ts';

describeInBrowser('a new edition', () => {
  const { host, visit } = useBrowser();
  const sites: Record<string, SiteFiles> = {};
  beforeAll(async () => {
    sites.first = await siteOf(WELL);
    sites.reworded = await siteOf({ ...WELL, 'sections/a.md': WELL_TEXT.replace('nothing', 'a penny') });
    sites.cut = await siteOf({
      ...WELL,
      'book.yaml': `${WELL['book.yaml']}id: the-well`,
      'sections/a.md': WELL_TEXT.replace(/## 2 The bucket.*?(?=## 3)/s, '').replace('[Haul it up](#2)', '[Leave](#4)'),
    });
  });

  /** In section 2, which the cut edition lacks. */
  async function atTheBucket(folder: string, options = {}) {
    const url = `${host.publish(folder, sites.first)}play.html`;
    const page = await visit(url, options);
    await choose(page, 'Haul it up');
    return { page, url, told: await story(page), gold: await figure(page, 'Gold') };
  }

  test('keeps the game that it changes, which can be exported, or played once the book is mended', async () => {
    const { page, told, gold } = await atTheBucket('cut/');
    host.publish('cut/', sites.cut);
    await page.reload();
    await page.reload();
    expect(await notice(page)).toMatch(/The game as it was is kept in the menu/);
    await choose(page, 'Leave');
    await openMenu(page);
    expect(await page.locator('.games b').allInnerTexts()).toEqual(['Game 1', 'Game 1, before the book changed']);
    const earlier = page.locator('.games li').last();
    const { position } = JSON.parse(await downloaded(page, button(earlier, 'Export'))).now;
    expect([position.frames[0].unit, position.values.gold]).toEqual(['2', gold]);

    host.publish('cut/', sites.first);
    await page.reload();
    await openMenu(page);
    await answering(page, () => button(earlier, 'Continue').click());
    expect(await story(page)).toBe(told);
  });

  test('leads links and bookmarks to a renamed section, unless another has taken its name', async () => {
    const { page, url } = await atTheBucket('renamed/');
    const text = WELL_TEXT.replace('## Wishing', '## Hoping').replace('[wishing]', '[hoping]');
    const settings = `${WELL['book.yaml']}aliases: { wishing: hoping, 3: 4 }`;
    const root = host.publish('renamed/', await siteOf({ ...WELL, 'book.yaml': settings, 'sections/a.md': text }));
    await page.reload();
    await page.getByRole('link', { name: 'Wishing' }).click();
    await page.getByRole('dialog').getByText('A wish costs nothing').waitFor();
    await page.goto(`${url}?read=wishing`);
    await page.getByRole('dialog').getByText('A wish costs nothing').waitFor();
    await page.goto(`${root}search.html?go=wishing`);
    await page.waitForURL(`${root}hoping.html`);

    const reader = await visit(`${root}3.html`, { javaScriptEnabled: false });
    expect(await reader.locator('h1').innerText()).toContain('The shaft');
    await reader.goto(`${root}wishing.html`, { waitUntil: 'commit' });
    await reader.waitForURL(`${root}hoping.html`);
  });

  test('keeps nothing when it changes nothing', async () => {
    const { page } = await atTheBucket('typo/');
    host.publish('typo/', sites.reworded);
    await page.reload();
    await choose(page, 'Lower it again');
    expect(await gameKeys(page)).toHaveLength(1);
  });

  test('leaves the slot alone if there is no room to keep it', async () => {
    const { page } = await atTheBucket('full/');
    const [key] = await gameKeys(page);
    const before = (await stored(page))[key];
    await page.evaluate(fillStorage);
    host.publish('full/', sites.cut);
    await page.reload();
    await choose(page, 'Leave');
    await page.getByText('not being saved').waitFor();
    expect(await page.evaluate((name) => localStorage.getItem(name), key)).toBe(before);
  });

  test('follows an old tab, which stops once the game has gone on without it, and forks only if asked', async () => {
    const { page: old, url } = await atTheBucket('tabs/');
    host.publish('tabs/', sites.reworded);
    const fresh = await openTab(old.context(), url);
    await story(fresh);
    await answering(fresh, () => choose(old, 'Lower it again'));
    const told = await story(old);
    expect(await story(fresh)).toBe(told);

    await answering(old, () => choose(fresh, 'Haul it up'));
    expect(await notice(old)).toMatch(/newer edition/);
    const [key, ...others] = await gameKeys(fresh);
    const newer = (await stored(fresh))[key];
    expect(others).toEqual([]);
    await button(old, 'Go on here, in a copy').click();
    expect(await story(old)).toBe(told);
    await choose(old, 'Climb down');
    expect([(await stored(old))[key], (await gameKeys(old)).length]).toEqual([newer, 2]);
  });

  test('is not undone by an offline copy of the old one', async () => {
    const { page, url } = await atTheBucket('copy/', { serviceWorkers: 'allow' });
    await isCopied(page);
    // The signal goes before the new edition has been copied.
    host.publish('copy/', new Map([...sites.cut, ['offline.js', sites.first.get('offline.js')]]));
    await page.reload();
    await choose(page, 'Leave');
    const newer = await stored(page);
    host.down = true;
    await page.goto(url);
    expect(await notice(page)).toMatch(/newer edition/);
    expect(await stored(page)).toEqual(newer);
    host.down = false;
    await button(page, 'Reload').click();
    expect(await story(page)).toContain('You have won');
  });

  test('is not undone by a past upload', async () => {
    const { page, url } = await atTheBucket('html/1/');
    await page.goto(`${host.publish('html/2/', sites.reworded)}play.html`);
    await choose(page, 'Go home');
    await page.goto(url);
    expect(await notice(page)).toMatch(/newer edition/);
    await button(page, 'Go on here, in a copy').click();
    expect([await story(page), (await gameKeys(page)).length]).toEqual([expect.stringContaining('You have won'), 2]);
  });
});
