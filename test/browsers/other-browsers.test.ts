import { afterAll, beforeAll, expect, test } from 'vitest';
import type { SiteFiles } from '../../compiler/output/site/files.ts';
import { flagshipSite } from '../site/books.ts';
import { addGames, lateGames, storedSizes } from '../site/late-games.ts';
import { rulebookOf } from '../site/situations.ts';
import { Host, makeMoves } from '../site/visitor.ts';
import { describeInBrowser } from '../support/browser.ts';
import { FIREFOX, type OtherBrowser, WEBKIT } from '../support/other-browsers.ts';

/** To run in a page. */
const onScreen = () => ({
  story: document.querySelector('[role=log]')?.textContent,
  figures: document.querySelector('header dl')?.textContent,
  choices: document.querySelector('.choices')?.textContent,
  notices: [...document.querySelectorAll('.notice > :first-child')].map(({ textContent }) => textContent),
});

for (const [name, kind] of Object.entries({ Firefox: FIREFOX, WebKit: WEBKIT })) {
  const tests = () => {
    const host = new Host();
    let browser: OtherBrowser;
    let site: SiteFiles;
    let play: string;
    beforeAll(async () => {
      [site, browser] = await Promise.all([flagshipSite(), kind.launch(), host.start()]);
      play = `${host.publish('seventy/', site)}play.html`;
    });
    afterAll(async () => {
      await browser?.close();
      host.stop();
    });

    test('plays ten moves of Seventy Days, and has them after a reload', async () => {
      await browser.goto(`${play}?seed=ten`);
      expect(await browser.run(makeMoves, 10)).toBe(10);
      const before = await browser.run(onScreen);
      expect(before.story).toContain('Day 2');
      expect(before.notices).toEqual(name === 'WebKit' ? [expect.stringMatching(/seven days/)] : []);
      await browser.reload();
      await browser.run(makeMoves, 0);
      expect(await browser.run(onScreen)).toEqual(before);
    });

    test('has room for fifty late games, each with its moves to undo', async () => {
      const [file] = lateGames(rulebookOf(site), 1, 65);
      await browser.run(addGames, { file });
      await browser.run(makeMoves, 12);
      // Copies are stored apart, so they take as much room as other games would.
      const count = await browser.run(() => {
        const [[key, text]] = Object.entries(localStorage).sort(([, a], [, b]) => b.length - a.length);
        for (let copy = 0; copy < 48; copy++) localStorage.setItem(key + copy, text);
        return Object.keys(localStorage).filter((found) => found.startsWith(key)).length;
      });
      await browser.run(addGames, { copies: 1 });
      expect([count, (await browser.run(storedSizes)).length]).toEqual([49, 1 + 50]);
    });

    if (name === 'WebKit') {
      test("warns in another site's frame, and opens the game in a tab", async () => {
        const page = `<iframe src="${play}" width=700 height=500></iframe>`;
        host.publish('portal/', new Map([['index.html', Buffer.from(page)]]));
        await browser.goto(`${host.otherUrl}portal/`);
        await browser.send('/frame', { id: 0 });
        await browser.run(makeMoves, 0);
        expect((await browser.run(onScreen)).notices).toEqual([expect.stringMatching(/forgets your game/)]);
        await browser.run(makeMoves, 3);
        const { story } = await browser.run(onScreen);
        const [control] = Object.values(
          await browser.send('/element', { using: 'css selector', value: '.notice button' }),
        );
        await browser.send(`/element/${control}/click`, {});
        const own = await browser.send('/window');
        const tab = async () => {
          const handle = (await browser.send('/window/handles')).find((found) => found !== own);
          await browser.send('/window', { handle });
          return (await browser.run(onScreen)).story;
        };
        await expect.poll(tab, { timeout: 60_000 }).toBe(story);
      });
    }
  };
  describeInBrowser(name, tests, kind);
}
