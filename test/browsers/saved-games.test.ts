import fc from 'fast-check';
import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import type { SiteFiles } from '../../compiler/output/site/files.ts';
import { pack, unpack } from '../../site/player/packing.ts';
import { longBook, PLAIN, siteOf, WELL } from '../site/books.ts';
import {
  answering,
  barriers,
  button,
  choose,
  downloaded,
  figure,
  fillStorage,
  gameKeys,
  importGame,
  isCopied,
  notice,
  openMenu,
  openTab,
  PHONE,
  story,
  useBrowser,
} from '../site/visitor.ts';
import { describeInBrowser } from '../support/browser.ts';

const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) CriOS/126';

const names = (page: Page) => page.locator('.games b').allInnerTexts();
const row = (page: Page, name: string) => page.locator('.games li', { has: page.getByText(name, { exact: true }) });

async function newGame(page: Page): Promise<void> {
  await openMenu(page);
  await button(page, 'New game').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

test('whatever is packed comes back, in characters that storage and addresses keep', () =>
  fc.assert(
    fc.asyncProperty(fc.json(), fc.constantFrom(6, 15), async (json, bits) => {
      const text = await pack(JSON.parse(json), bits);
      expect(text).toMatch(bits === 6 ? /^[ -~]+$/ : /^[ -\ud7ff]+$/);
      expect(JSON.stringify(await unpack(text, bits))).toBe(JSON.stringify(JSON.parse(json)));
    }),
    { seed: 1 },
  ));

describeInBrowser('saved games', () => {
  const { host, visit } = useBrowser();
  let well: SiteFiles;
  let play: string;
  beforeAll(async () => {
    well = await siteOf(WELL);
    play = `${host.publish('well/', well)}play.html`;
  });

  test('the list shows progress under distinct names, and nothing in it moves while it is open', async () => {
    const page = await visit(play, { viewport: PHONE });
    await choose(page, 'Haul it up');
    const gold = await figure(page, 'Gold');
    await newGame(page);
    const other = await openTab(page.context(), play);
    await newGame(other);
    await openMenu(page);
    expect(await names(page)).toEqual(['Game 3', 'Game 2', 'Game 1']);
    expect(await row(page, 'Game 1').innerText()).toContain(`Gold ${gold} · Wit 2 · 2 The bucket · Choices made: 1`);

    await button(page, 'Save a copy').click();
    await row(page, 'Game 2 (copy)').waitFor();
    await button(page, 'Save a copy').click();
    await page.getByLabel('Name').fill('Game 1');
    await page.getByLabel('Name').blur();
    await expect.poll(() => names(page)).toEqual(['Game 3', 'Game 1 2', 'Game 1', 'Game 2 (copy)', 'Game 2 (copy) 2']);

    await button(row(page, 'Game 1'), 'Delete').click();
    const place = await row(page, 'Game 2 (copy)').boundingBox();
    await button(page, 'Delete for good').click();
    await row(page, 'Game 1').getByText('deleted').waitFor();
    expect(await row(page, 'Game 2 (copy)').boundingBox()).toEqual(place);
    expect(await barriers(page)).toEqual([]);
  });

  test('a game is not deleted by pressing twice, with a mouse, a finger or a key', async () => {
    const page = await visit(play, { hasTouch: true });
    await newGame(page);
    await openMenu(page);
    const [remove, keep] = [button(page, /^Delete$/), button(page, 'Keep')];
    await remove.dblclick();
    await keep.click();
    const { x, y } = await remove.boundingBox();
    for (const shown of [keep, remove]) {
      await page.mouse.click(x + 3, y + 3);
      await shown.waitFor();
    }
    for (const shown of [keep, remove]) {
      await page.keyboard.press('Enter');
      await shown.waitFor();
    }
    for (const _ of [1, 2]) await page.touchscreen.tap(x + 3, y + 3);
    await page.reload();
    expect(await gameKeys(page)).toHaveLength(2);
  });

  test('two tabs keep their own games across a reload, and a deleted game stays deleted', async () => {
    const first = await visit(play);
    await choose(first, 'Haul it up');
    const second = await openTab(first.context(), play);
    await newGame(second);
    await choose(second, 'Climb down');
    const told = [await story(first), await story(second)];
    for (const tab of [first, second]) await tab.reload();
    expect([await story(first), await story(second)]).toEqual(told);

    await openMenu(second);
    await button(second, 'Delete').click();
    await button(second, 'Delete for good').click();
    expect(await notice(first)).toMatch(/has been deleted/);
    await button(first, 'Reload').click();
    expect(await story(first)).toBe(told[1]);
    expect(await gameKeys(first)).toHaveLength(1);
  });

  test('a tab that slept through the deletion brings the game back only when asked', async () => {
    const page = await visit(play);
    await choose(page, 'Haul it up');
    const told = await story(page);
    await page.evaluate(() => localStorage.clear());
    await choose(page, 'Lower it again');
    expect([await notice(page), await gameKeys(page)]).toEqual([expect.stringMatching(/has been deleted/), []]);
    expect(await barriers(page)).toEqual([]);
    await button(page, 'Go on here, in a copy').click();
    expect([await story(page), (await gameKeys(page)).length]).toEqual([told, 1]);
  });

  test('with storage full, a copy is refused, and a game that is only held says so', async () => {
    const page = await visit(play);
    await choose(page, 'Haul it up');
    await page.evaluate(fillStorage);
    await openMenu(page);
    await button(page, 'Save a copy').click();
    expect([await notice(page), await names(page)]).toEqual([expect.stringMatching(/^No copy was saved/), ['Game 1']]);
    await importGame(page, await downloaded(page, button(page, 'Export')));
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await openMenu(page);
    expect(await row(page, 'Game 1 2').innerText()).toContain('playing now, not saved');
  });

  test('a second press, while the first is being stored, does not answer the next question', async () => {
    const page = await visit(play);
    await answering(page, () =>
      button(page, 'Haul it up').evaluate(async (control: HTMLElement) => {
        for (let waits = 0; waits < 500; waits++) await control.click();
      }),
    );
    await openMenu(page);
    expect(await row(page, 'Game 1').innerText()).toContain('Choices made: 1');
  });

  test('a browser that cannot deflate still saves', async () => {
    const page = await visit(play, { script: () => Reflect.deleteProperty(window, 'CompressionStream') });
    await choose(page, 'Haul it up');
    const told = await story(page);
    await page.reload();
    expect(await story(page)).toBe(told);
  });

  test('the notice that part of the book could not be fetched goes when it stops being true', async () => {
    const page = await visit(`${host.publish('long/', await siteOf(longBook(3)))}play.html`);
    const stall = async () => {
      await story(page);
      host.down = true;
      await choose(page, 'Walk on');
      expect(await notice(page)).toMatch(/could not be fetched/);
    };
    await stall();
    await answering(page, () => button(page, 'Undo').click());
    expect(await page.locator('.notice').count()).toBe(0);
    await stall();
    host.down = false;
    await answering(page, () => button(page, 'Try again').click());
    expect([await page.locator('.notice').count(), await page.locator('.story h2').allInnerTexts()]).toEqual([
      0,
      ['1', '2'],
    ]);
  });

  test('lasting storage is asked for at the first move, and only then', async () => {
    const script = () => {
      const persist = async () => {
        document.title += ' asked';
      };
      Object.assign(navigator.storage ?? {}, { persist });
    };
    const page = await visit(play, { script });
    await story(page);
    expect(await page.title()).not.toContain('asked');
    for (const name of ['Haul it up', 'Lower it again']) await choose(page, name);
    expect([(await page.title()).match(/asked/g), await page.locator('.notice').count()]).toEqual([['asked'], 0]);
  });

  test('an iPhone is told of its seven days before the first move, unless it grants lasting storage', async () => {
    const page = await visit(play, { userAgent: IPHONE, viewport: PHONE });
    expect(await notice(page)).toMatch(/seven days/);
    expect(JSON.parse(await downloaded(page, button(page, 'Export'))).format).toBe('turnto-save');
    await button(page, 'Close').click();
    await page.reload();
    await story(page);
    expect(await page.locator('.notice').count()).toBe(0);

    const script = () => Object.assign(navigator.storage ?? {}, { persist: async () => true });
    const granted = await visit(play, { userAgent: IPHONE, script });
    await story(granted);
    expect(await granted.locator('.notice').count()).toBe(0);
  });

  test("in another site's frame an iPhone is offered a tab, which takes the game; no link names the upload", async () => {
    const upload = `${host.publish('html/77/', well)}play.html`;
    host.publish(
      'portal/',
      new Map([
        ['index.html', Buffer.from(`<link rel=icon href=data:,><iframe src="${upload}" width=900 height=700>`)],
      ]),
    );
    const portal = await visit(`${host.otherUrl}portal/`, { userAgent: IPHONE });
    const frame = portal.frames()[1];
    expect(await notice(frame)).toMatch(/forgets your game/);
    await choose(frame, 'Haul it up');
    const told = await story(frame);
    const [tab] = await Promise.all([portal.waitForEvent('popup'), button(frame, 'Open a tab').click()]);
    expect(await story(tab)).toBe(told);
    await tab.reload();
    expect([await story(tab), tab.url()]).toEqual([told, upload]);
    expect(await notice(frame)).toMatch(/goes on in the tab/);

    await openMenu(tab);
    expect(await tab.getByLabel('Share this seed').inputValue()).toMatch(/^\w{8}$/);
    await tab.keyboard.press('Escape');
    await choose(tab, 'Go home');
    expect(await tab.locator('.summary [href]').count()).toBe(0);
  });

  test("a new upload clears the offline copies of the book's past ones, and no other", async () => {
    const doors = await siteOf({ ...PLAIN, 'book.yaml': 'title: Two Doors\nid: doors' });
    const page = await visit(host.publish('up/3/', well), { serviceWorkers: 'allow' });
    await isCopied(page);
    // The Well has no id, so one upload of it cannot be told from another author's book of that title.
    const uploads = { 'up/4/': well, 'up/9/': doors, 'mirror/': doors, 'gone/': doors, 'up/10/': doors };
    for (const [folder, site] of Object.entries(uploads)) {
      if (folder === 'up/10/') for (const dead of ['gone/', 'up/3/']) host.withdraw(dead);
      await page.goto(host.publish(folder, site));
      await isCopied(page);
    }
    const kept = () =>
      page.evaluate(async () =>
        [await caches.keys(), (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope)].map(
          (list) => list.map((name) => name.replace(/.*:\d+\//, '')).sort(),
        ),
      );
    await expect.poll(kept, { timeout: 30_000 }).toEqual(Array(2).fill(['mirror/', 'up/10/', 'up/3/', 'up/4/']));
    expect(host.missing.splice(0)).toContain('/gone/offline.js');
  });
});
