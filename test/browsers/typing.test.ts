import { beforeAll, expect, test } from 'vitest';
import { siteOf } from '../site/books.ts';
import { answering, barriers, choose, openMenu, PHONE, story, useBrowser } from '../site/visitor.ts';
import { describeInBrowser } from '../support/browser.ts';

const INN = {
  'book.yaml': 'title: The Inn\nstate: { name: { type: text }, gold: 3 }',
  'sections/a.md': `## 1

::ask[Who knocks?]{into=name}

Come in, :show[name].

::go[2]

## 2

:vary[A fire burns. | Embers glow. | Ash lies cold.] :if[name == "Éloïse": Your chair is free.]

- [Doze](#2)
- [Dice](#3)

## 3

::roll[d0-9]

- 0: ::end[win]
- 1-9: ::end[loss]
`,
};

describeInBrowser('typing', () => {
  const { host, visit } = useBrowser();
  let url: string;
  beforeAll(async () => {
    url = `${host.publish('inn/', await siteOf(INN))}play.html`;
  });

  async function knock(name: string) {
    const page = await visit(url, { viewport: PHONE });
    const box = page.getByRole('textbox', { name: 'Who knocks?' });
    await box.fill(name);
    expect(await barriers(page)).toEqual([]);
    await answering(page, () => box.press('Enter'));
    return page;
  }

  test('a name is compared loosely, varying text outlasts a reload, and a real die may show 0', async () => {
    const page = await knock(' eloise ');
    expect(await story(page)).toContain('A fire burns. Your chair is free.');
    await choose(page, 'Doze');
    await page.reload();
    await choose(page, 'Doze');
    expect(await story(page)).toContain('Ash lies cold.');
    await openMenu(page);
    await page.getByLabel('I roll my own dice').check();
    await page.keyboard.press('Escape');
    await choose(page, 'Dice');
    await page.getByPlaceholder('d0-9').fill('0');
    await answering(page, () => page.keyboard.press('Enter'));
    expect(await page.locator('.verdict').innerText()).toBe('You have won');
    expect(await page.locator('.die').innerText()).toBe('0');
  });

  test('the longest name is shown as typed, and stays on a phone’s screen', async () => {
    const name = `<i>${'W'.repeat(97)}`;
    const page = await knock(name);
    expect(await story(page)).toContain(`Come in, ${name}.`);
    const beyond = await page
      .getByText(name)
      .evaluateAll(
        (all) =>
          all.map((one) => one.getBoundingClientRect()).filter(({ left, right }) => left < 0 || right > innerWidth)
            .length,
      );
    expect(beyond).toBe(0);
  });
});
