import { beforeAll, expect, test } from 'vitest';
import { siteOf } from '../site/books.ts';
import { answering, button, choose, PHONE, story, useBrowser } from '../site/visitor.ts';
import { describeInBrowser } from '../support/browser.ts';
import { filesOf } from '../support/table.ts';

const OWL = filesOf(
  `## 1\n\nAt an owl, add 20.\n\n::go[2]\n\n## 2\n\nAn owl. :go[22]{secret add=20}\n\n::go[3]\n\n## 3\n\n::end[loss]
## 22\n\nA nest.\n\n::roll{table=eggs}\n\n:go[3]`,
  '',
  { 'tables/eggs.yaml': 'dice: 1d6\nrows:\n  - { roll: 1-6, text: A speckled egg. }' },
);
const NOWHERE = 'That number leads nowhere from here.';

describeInBrowser('secret numbers', () => {
  const { host, visit } = useBrowser();
  let url: string;
  beforeAll(async () => {
    url = host.publish('owl/', await siteOf(OWL));
  });
  const type = async (page, number) => {
    await page.getByLabel('Secret number').fill(number);
    await button(page, /^Turn$/).click();
  };

  test('in play, the choices look the same with a secret as without, and only its number is taken', async () => {
    const page = await visit(`${url}play.html`, { viewport: PHONE });
    const refused = async () => {
      await type(page, '21');
      await page.getByText(NOWHERE).waitFor();
      return page.locator('.choices').innerHTML();
    };
    const plain = await refused();
    await choose(page, 'Continue');
    expect(await refused()).toBe(plain);
    await answering(page, () => type(page, '22'));
    expect(await story(page)).toContain('A nest.');

    await page.getByRole('link', { name: 'Eggs' }).click();
    await page.getByRole('dialog').getByText('A speckled egg.').waitFor();
    expect(await page.getByRole('link', { name: 'Open its page' }).count()).toBe(0);
  });

  test('every page has the box, and the number works only on its own', async () => {
    const page = await visit(`${url}1.html`);
    await type(page, '22');
    await page.getByText(NOWHERE).waitFor();
    await page.goto(`${url}2.html`);
    await type(page, '22');
    await page.getByText('A nest.').waitFor();
    expect(page.url()).toBe(`${url}22.html`);
  });
});
