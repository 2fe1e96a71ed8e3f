import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBookFiles } from '../../compiler/host/book-files.ts';
import { siteOf } from '../site/books.ts';
import { choose, figure, notice, story, useBrowser } from '../site/visitor.ts';
import { describeInBrowser } from '../support/browser.ts';
import { edited } from './support.ts';

const LANE = readBookFiles('test/editions/version-1/lane');
const lane = (settings: string, text = LANE['sections/story.md']) =>
  siteOf({ ...LANE, 'book.yaml': edited(LANE['book.yaml'], ['title: The Lane', settings]), 'sections/story.md': text });
const OTHER = '## 1\n\nRain drums on the roof of the signal box.\n\n- Pull the lever: :go[2].\n\n## 2\n\n::end';

describeInBrowser('a book’s games', () => {
  const { host, visit } = useBrowser();

  test('follow it through a new title, a new upload and an id, and are not its namesake’s', async () => {
    const page = await visit(`${host.publish('html/10001/', await lane('title: The Lane'))}play.html`);
    await choose(page, /wgaes/);
    await page.goto(`${host.publish('html/10002/', await lane('title: The Lane', OTHER))}play.html`);
    expect([await story(page), await page.locator('.notice').count()]).toEqual([
      expect.not.stringMatching(/pays up/),
      0,
    ]);

    await page.goto(host.publish('html/10001/', await lane('title: The Long Lane')));
    await page.getByRole('link', { name: 'Continue' }).click();
    expect(await figure(page, 'Gold')).toBe(20);
    for (const [folder, settings] of [
      ['html/10003/', 'title: The Last Lane'],
      ['html/10004/', 'title: The Last Lane\nid: mine'],
    ]) {
      await page.goto(`${host.publish(folder, await lane(settings))}play.html`);
      expect(await figure(page, 'Gold')).toBe(20);
    }
  });

  test('are found where release 0.1.0 stored them, after a new title and the loss of a section', async () => {
    const save = JSON.parse(readFileSync('test/editions/version-1/wood.save.json', 'utf8'));
    const slot = JSON.stringify({ version: 1, name: 'Old', played: 1, edition: 'data/book-0.js', save, undo: [] });
    const text = LANE['sections/story.md'].replace(/## Wood[^#]*/, '').replace('[wood]', '[sea]');
    const page = await visit(host.publish('old/', await lane('title: The New Lane', text)));
    await page.evaluate((stored) => {
      localStorage.setItem('turnto:the-lane:game:a', stored);
      localStorage.setItem('turnto:the-lane:current', 'a');
    }, slot);
    await page.goto(`${host.url}old/play.html`);
    expect([await figure(page, 'Gold'), await notice(page)]).toEqual([321, expect.stringContaining('from “Lane”')]);
  });
});
