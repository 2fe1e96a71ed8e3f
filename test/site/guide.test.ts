import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.ts';
import { PLAIN, siteOf, textOf } from './books.ts';
import { barriers, PHONE, useBrowser } from './visitor.ts';

const STARTER = Object.fromEntries(
  ['book.yaml', 'sections/story.md', 'tables/waves.yaml'].map((path) => [
    path,
    readFileSync(`templates/story/${path}`),
  ]),
);

const CREW = {
  ...PLAIN,
  'book.yaml': `title: Crew
site: { words: { sheetStarts: "Au départ : {value}." } }
kinds:
  sailor: { name: { type: text }, skill: 0 }
state:
  day: 1
  ship: '"Petrel"'
  crew: { type: list of sailor, start: '[new sailor(name: "Ines", skill: 4)]' }
views:
  - { title: Log, figures: [ship] }
  - { title: Calendar, track: day, from: 1, to: 30 }
  - { title: Crew, list: crew, columns: [name, skill] }
`,
};

test('a section called "Guide" keeps its address', async () => {
  const site = await siteOf({ ...PLAIN, 'sections/b.md': '## Guide\n\nMy own rules.' });
  expect(textOf(site, 'guide.html')).toContain('My own rules.');
  expect(textOf(site, 'guide-2.html')).toContain('go where the text sends you');
});

describeInBrowser('how to play from the pages', () => {
  const { host, visit } = useBrowser();

  test('with JavaScript off, the starter book gives its starting values, its limit and a sheet', async () => {
    const page = await visit(host.publish('starter/', await siteOf(STARTER)), { javaScriptEnabled: false });
    await page.getByRole('link', { name: 'Read' }).click();
    await page.getByRole('link', { name: 'Before you begin' }).click();
    const text = await page.getByRole('main').innerText();
    expect(text).toMatch(
      /Begin at 1.*For a d3, halve a d6.*Stamina\s+Starts at 6\. At most 6\. At 0, turn to Exhausted\./s,
    );
    expect(text).toMatch(/Luck\s+Starts at 1?d3 \+ 6\./);
    expect(text).not.toMatch(/small figure|finger/);
    await page.getByLabel('Stamina').fill('5');
    await page.getByLabel('Matches').check();

    const [story] = await Promise.all([
      page.context().waitForEvent('page'),
      page.getByRole('link', { name: 'Begin' }).click(),
    ]);
    await story.getByText('The light on Gannet Rock').waitFor();
    expect(await page.getByLabel('Stamina').inputValue()).toBe('5');
    await page.getByRole('link', { name: 'Exhausted' }).click();
    expect(await page.getByRole('main').innerText()).toContain('You have lost.');
  });

  test("the sheet has words, tracks and lists, in the book's own language, and fits a phone", async () => {
    const page = await visit(`${host.publish('crew/', await siteOf(CREW))}guide.html`, { viewport: PHONE });
    expect(await page.getByRole('main').innerText()).toMatch(/Starts as Petrel\..*Au départ : 1\./s);
    expect(await page.getByRole('group', { name: 'Calendar' }).getByRole('checkbox').count()).toBe(30);
    expect([await page.getByLabel('Name 1').inputValue(), await page.getByLabel('Skill 1').inputValue()]).toEqual([
      'Ines',
      '4',
    ]);
    expect(await barriers(page)).toEqual([]);
  });
});
