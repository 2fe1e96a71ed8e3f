import { expect, test } from 'vitest';
import { Finder } from '../../site/search/finder.ts';
import { describeInBrowser } from '../support/browser.ts';
import { longBook, siteOf } from './books.ts';
import { button, PHONE, useBrowser } from './visitor.ts';

const NUMBERS = ['7', 'e007', 'e050', 'e500', 'r203', 'r203a', 'e120', 'r120', 'r1203'];
const finder = new Finder({ headings: NUMBERS.map((number) => ({ id: number, number, title: '', href: number })) });

test.each([
  ['203', 'r203', 'r203'],
  ['e50', 'e050', 'e050'],
  ['E 0050.', 'e050', 'e050'],
  ['050', 'e050', 'e050'],
  ['§203A', 'r203a', 'r203a'],
  ['120', 'e120 r120', undefined],
  ['7', '7 e007', '7'],
])('"%s" finds %s', async (query, found, entered) => {
  expect((await finder.find(query)).map(({ id }) => id).join(' ')).toBe(found);
  expect(finder.meant(query)?.id).toBe(entered);
});

describeInBrowser('on the pages', () => {
  const { host, visit } = useBrowser();

  test('search reaches every result, and Back returns to them', async () => {
    const page = await visit(`${host.publish('road/', await siteOf(longBook(91)))}search.html?q=walk+on`);
    await button(page, 'Show more').click();
    await button(page, 'Show more').click();
    // Every section but the last says "Walk on".
    await expect.poll(() => page.locator('.results a').count()).toBe(90);
    expect(await button(page, 'Show more').count()).toBe(0);
    await page.locator('.results li:nth-child(81) a:focus').press('Enter');
    await page.waitForURL(/\d\.html/);
    await page.goBack();
    await page.locator('.results li:nth-child(90)').waitFor();
  });

  test('a table has a mark along an edge only while there is more beyond it', async () => {
    const table = (columns) => ['Heading', '---', ' '].map((cell) => `|${`${cell}|`.repeat(columns)}`).join('\n');
    const book = { 'book.yaml': 'title: A', 'sections/a.md': `## 1\n\n${table(12)}\n\n${table(2)}\n\n::end` };
    const page = await visit(`${host.publish('wide/', await siteOf(book))}1.html`, { viewport: PHONE });
    await page.addStyleTag({ content: 'table { visibility: hidden }' });
    const [wide, narrow] = await page.locator('.scrolls').all();
    const edges = async (box) => {
      const { x, y, width } = await box.boundingBox();
      const strip = (left) => page.screenshot({ clip: { x: left, y: y + 4, width: 8, height: 8 } });
      const paper = await strip(0);
      return [!(await strip(x)).equals(paper), !(await strip(x + width - 8)).equals(paper)];
    };
    expect(await edges(narrow)).toEqual([false, false]);
    expect(await edges(wide)).toEqual([false, true]);
    await wide.evaluate((box) => box.scrollTo(box.scrollWidth, 0));
    expect(await edges(wide)).toEqual([true, false]);
  });
});
