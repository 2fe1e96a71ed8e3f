import { beforeAll, expect, test } from 'vitest';
import { PLAIN, siteOf, WELL } from '../site/books.ts';
import { answering, button, choose, downloaded, figure, openMenu, PHONE, story, useBrowser } from '../site/visitor.ts';
import { describeInBrowser } from '../support/browser.ts';

describeInBrowser('reading and playing', () => {
  const { host, visit } = useBrowser();
  let url: string;
  beforeAll(async () => {
    url = host.publish('well/', await siteOf(WELL));
  });

  test('the book can be read with JavaScript off', async () => {
    const page = await visit(url, { javaScriptEnabled: false });
    await page.getByRole('link', { name: 'Contents' }).click();
    expect(await page.getByRole('heading', { level: 2 }).innerText()).toBe('The village');
    await page.getByRole('link', { name: '1 The well' }).click();
    await page.getByRole('link', { name: 'Haul it up' }).click();
    expect(await page.locator('.backlinks').textContent()).toMatch(/Reached from\s+1\s*$/);
    await page.getByRole('link', { name: 'Tables' }).click();
    // Of 36 throws, 15 are under 7, 6 are 7 and 15 are over.
    expect(await page.locator('.chance').allInnerTexts()).toEqual(['42%', '17%', '42%']);
  });

  test('search finds words, even mistyped, and goes to a number', async () => {
    const page = await visit(`${url}search.html`);
    await page.getByRole('searchbox').fill('glimt');
    expect(await page.locator('.results mark').innerText()).toBe('glint');
    expect(await page.locator('.results a').allInnerTexts()).toEqual(['2 The bucket']);
    await page.getByRole('searchbox').fill('§3');
    await page.keyboard.press('Enter');
    await page.waitForURL(`${url}3.html`);
  });

  test('the chosen theme lasts from page to page', async () => {
    const page = await visit(url);
    await button(page, 'Light or dark').click();
    await page.goto(`${url}play.html`);
    expect(await page.evaluate(() => getComputedStyle(document.body).colorScheme)).toBe('dark');
  });

  test('a closed choice says why, a risky one shows its odds, and a rule opens in place', async () => {
    const page = await visit(`${url}play.html`);
    const told = await story(page);
    expect(await button(page, 'Buy the well').innerText()).toContain('It costs 1000 gold.');
    await button(page, 'Buy the well').click({ force: true });
    // 21 throws in 36 are 7 or less.
    expect(await button(page, 'Climb down').innerText()).toContain('Safe 58%');
    await page.getByRole('link', { name: 'Wishing' }).click();
    await page.getByRole('dialog').getByText('A wish costs nothing').waitFor();
    await button(page, 'Close').click();
    expect([page.url(), await story(page)]).toEqual([`${url}play.html`, told]);
  });

  test('typed rolls show their dice, modifiers and row, and routine questions are put on request', async () => {
    const page = await visit(`${url}play.html`);
    await openMenu(page);
    await page.getByLabel('I roll my own dice').check();
    await page.getByLabel('Ask me routine questions').check();
    await button(page, 'Close').click();
    await choose(page, 'Climb down');
    for (const faces of [
      ['3', '4'],
      ['6', '5'],
    ]) {
      for (const [index, face] of faces.entries()) await page.getByLabel(`Die ${index + 1}`).fill(face);
      await choose(page, 'Confirm');
    }
    const roll = page.locator('.roll').first();
    expect(await roll.getByRole('img').getAttribute('aria-label')).toBe('2d6: 3, 4');
    expect(await roll.textContent()).toMatch(/^The shaft\s+\+2 \(your Wit\) = 9\s*$/);
    expect(await story(page)).toMatch(/You keep your grip\..*It is deep\./s);
    await page.getByRole('link', { name: 'The depths' }).click();
    expect(await page.locator('tr.hit').innerText()).toContain('It is deep.');
    await button(page, 'Close').click();
    await choose(page, 'Leave them wet');
  });

  test('a starting value shows what was added to its dice', async () => {
    const lucky = await siteOf({ ...PLAIN, 'book.yaml': 'title: Luck\nstate: { luck: 1d6 + 6 }' });
    const page = await visit(`${host.publish('lucky/', lucky)}play.html`);
    const luck = Number(await page.locator('.glance dd').textContent());
    expect(await page.locator('.dice').getAttribute('aria-label')).toMatch(`d6: ${luck - 6}`);
    expect(await page.locator('.roll').textContent()).toMatch(new RegExp(`d6 \\+ 6\\s+= ${luck}`));
    expect(await page.locator('aside').count()).toBe(0);
  });

  test('a routine question gets its usual answer, and a riddle takes only the right one', async () => {
    const page = await visit(`${url}play.html`);
    await choose(page, 'Climb down');
    expect(await story(page)).toContain('They steam.');
    await page.locator('summary').click();
    await page.locator('.bookkeeping .asked', { hasText: 'Dry your boots?' }).waitFor();
    await page.getByLabel('Your answer').fill('4');
    await button(page, 'Confirm').click();
    await page.getByText('That is not the answer.').waitFor();
    await page.getByLabel('Your answer').fill('8');
    await choose(page, 'Confirm');
    expect(await story(page)).toContain('It lets you pass.');
  });

  test('undo puts back the dice, a shared seed repeats them, and the journal records them', async () => {
    const page = await visit(`${url}play.html`);
    await choose(page, 'Haul it up');
    const gold = await figure(page, 'Gold');
    await page.reload();
    await answering(page, () => button(page, 'Undo').click());
    expect(await figure(page, 'Gold')).toBe(0);
    await choose(page, 'Haul it up');
    await choose(page, 'Go home');
    expect(await page.locator('.summary').textContent()).toMatch(
      /You have won.*Choices made2Sections seen3Dice rolled1/,
    );
    const journal = await downloaded(page, button(page, 'Download the journal'));
    expect(journal).toMatch(new RegExp(`^The Well.*> Haul it up.*d100 \\(${gold}\\).*You have won`, 's'));

    const friend = await visit((await page.locator('.summary a').getAttribute('href')) ?? '');
    await choose(friend, 'Haul it up');
    expect(await figure(friend, 'Gold')).toBe(gold);
  });

  test('the button under a long list of boxes comes into reach once enough are ticked', async () => {
    const wares = Array.from({ length: 30 }, (_, index) => `"Ware number ${index} of thirty"`);
    const rule = `let bag = ask "Take two." some of [${wares}] from 2 to 2\nend win`;
    const shop = { 'book.yaml': 'title: Shop', 'sections/a.md': `## 1\n\n\`\`\`rule\n${rule}\n\`\`\`\n` };
    const page = await visit(`${host.publish('shop/', await siteOf(shop))}play.html`, { viewport: PHONE });
    const top = async () => (await button(page, 'Confirm').boundingBox())?.y;
    await page.getByRole('checkbox').first().check();
    expect(await top()).toBeGreaterThan(PHONE.height);
    await page.getByRole('checkbox').nth(1).check();
    expect(await top()).toBeLessThan(PHONE.height - 40);
  });
});
