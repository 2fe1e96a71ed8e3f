import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import type { SiteFiles } from '../../compiler/output/site/files.ts';
import { pack, unpack } from '../../site/player/packing.ts';
import { PLAIN, siteOf, WELL, WELL_TEXT } from '../site/books.ts';
import {
  answering,
  button,
  choose,
  downloaded,
  figure,
  fillStorage,
  gameKeys,
  importGame,
  notice,
  openMenu,
  openTab,
  stored,
  story,
  useBrowser,
} from '../site/visitor.ts';
import { describeInBrowser } from '../support/browser.ts';

async function exported(page: Page): Promise<string> {
  await openMenu(page);
  return downloaded(page, button(page.getByRole('dialog'), 'Export').first());
}

describeInBrowser('nothing is lost', () => {
  const { host, visit } = useBrowser();
  let well: SiteFiles;
  let play: string;
  beforeAll(async () => {
    well = await siteOf(WELL);
    play = `${host.publish('well/', well)}play.html`;
  });

  async function withGold(url = play, options = {}) {
    const page = await visit(url, options);
    await choose(page, 'Haul it up');
    const gold = await figure(page, 'Gold');
    expect(gold).toBeGreaterThan(0);
    return { page, gold, told: await story(page) };
  }

  test('a reload, the back button and reading ahead neither roll again nor repeat an effect', async () => {
    const { page, gold, told } = await withGold();
    const before = await stored(page);
    await page.reload();
    expect([await story(page), await figure(page, 'Gold')]).toEqual([told, gold]);
    await page.goto(play.replace('play', '2'));
    await page.getByRole('link', { name: 'Go home' }).click();
    await page.waitForURL(/4\.html/);
    await page.goBack();
    await page.goBack();
    expect([await story(page), await figure(page, 'Gold')]).toEqual([told, gold]);
    expect(await stored(page)).toEqual(before);
    await page.getByRole('link', { name: 'The Well' }).click();
    await page.getByRole('link', { name: 'Continue' }).click();
    expect(await story(page)).toBe(told);
  });

  test('a second tab follows the first', async () => {
    const { page, told } = await withGold();
    const second = await openTab(page.context(), play);
    expect(await story(second)).toBe(told);
    await answering(second, () => choose(page, 'Lower it again'));
    expect(await story(second)).toBe(await story(page));
    expect(await gameKeys(page)).toHaveLength(1);
  });

  test('a tab that slept through later moves never overwrites them', async () => {
    const script = () => addEventListener('storage', (event) => event.stopImmediatePropagation());
    const { page } = await withGold(play, { script });
    const sleeper = await openTab(page.context(), play);
    await story(sleeper);
    await choose(page, 'Lower it again');
    await choose(page, 'Haul it up');
    const later = await stored(page);
    await expect.poll(() => stored(sleeper)).toEqual(later);
    await choose(sleeper, 'Go home');
    expect(await notice(sleeper)).toMatch(/another tab/);
    expect(await story(sleeper)).toBe(await story(page));
    expect(await stored(sleeper)).toEqual(later);
  });

  test('two books on one host keep separate saves', async () => {
    const { page, told } = await withGold();
    await page.goto(`${host.publish('doors/', await siteOf(PLAIN))}play.html`);
    await choose(page, /red one/);
    await page.goto(play);
    expect(await story(page)).toBe(told);
    await openMenu(page);
    expect(await page.locator('.games li').count()).toBe(1);
  });

  test('games are kept in named slots, and deleting one asks twice', async () => {
    const { page, told } = await withGold();
    await openMenu(page);
    await page.getByLabel('Name').fill('Rich');
    await answering(page, () => button(page, 'New game').click());
    expect(await figure(page, 'Gold')).toBe(0);
    await openMenu(page);
    await answering(page, () => button(page.locator('.games li', { hasText: 'Rich' }), 'Continue').click());
    expect(await story(page)).toBe(told);
    await openMenu(page);
    await button(page, 'Delete').click();
    expect(await gameKeys(page)).toHaveLength(2);
    await button(page, 'Delete for good').click();
    await expect.poll(() => gameKeys(page)).toHaveLength(1);
  });

  test('an exported game fits the schema, and carries on in another browser with the same dice', async () => {
    const { page, told } = await withGold();
    const file = await exported(page);
    const schema = JSON.parse(readFileSync('schema/save.schema.json', 'utf8'));
    expect(new Ajv({ strict: false }).validate(schema, JSON.parse(file))).toBe(true);
    expect(JSON.parse(file)).toMatchObject({ format: 'turnto-save', version: 2, book: 'the-well' });
    await page.keyboard.press('Escape');
    const other = await visit(play);
    await answering(other, () => importGame(other, file));
    expect(await story(other)).toBe(told);
    for (const tab of [page, other]) for (const name of ['Lower it again', 'Haul it up']) await choose(tab, name);
    expect(await story(other)).toBe(await story(page));
  });

  test('a damaged or foreign file gets a clear message, and changes nothing', async () => {
    const { page, told } = await withGold();
    const file = await exported(page);
    const changed = (change: object) => JSON.stringify({ ...JSON.parse(file), ...change });
    const before = await stored(page);
    for (const [text, message] of [
      [file.slice(0, 200), 'This is not a saved game.'],
      [changed({ book: 'other' }), 'This game was saved in another book, “other”.'],
      [changed({ version: 3 }), 'This game was saved by a later edition of the book.'],
      [changed({ journal: [{ kind: 'roll' }] }), 'This saved game is damaged.'],
    ] as const) {
      await importGame(page, text);
      await expect.poll(() => notice(page)).toBe(message);
    }
    expect(await stored(page)).toEqual(before);
    await page.keyboard.press('Escape');
    expect(await story(page)).toBe(told);
  });

  test.each([
    ['cut short', async (slot: string) => slot.slice(0, 200)],
    ['with a character changed', async (slot: string) => slot.replace(/.(.{20})$/, '!$1')],
    [
      'with a hole in its journal',
      async (text: string) => {
        const slot = JSON.parse(text);
        const contents = await unpack(slot.packed);
        contents.save.journal.unshift(null);
        return JSON.stringify({ ...slot, packed: await pack(contents) });
      },
    ],
  ])('a slot %s is reported, kept as it was, and can be exported', async (_, damage) => {
    const { page } = await withGold();
    const [key = ''] = await gameKeys(page);
    const damaged = await damage((await stored(page))[key]);
    await page.evaluate(({ name, text }) => localStorage.setItem(name, text), { name: key, text: damaged });
    await page.reload();
    expect(await notice(page)).toBe('This saved game is damaged. It has been kept as it was, under Saved games.');
    await choose(page, 'Haul it up');
    await openMenu(page);
    const slot = page.locator('.games li', { hasNotText: 'playing now' });
    expect(await downloaded(page, button(slot, 'Export'))).toContain('"name":"Game 1"');
    expect((await stored(page))[key]).toBe(damaged);
  });

  test.each([
    ['elsewhere', ['It lets you pass.', 'It bows. :set[gold += 1]'], undefined],
    ['under the player', ['Coins glint in it.', 'A frog sits in it. :set[wit += 1]\n\n'], /from your last checkpoint/],
  ] as const)('a save outlives an edit %s', async (name, [from, to], expected) => {
    const folder = `${name.replaceAll(' ', '-')}/`;
    const { page, gold, told } = await withGold(`${host.publish(folder, well)}play.html`);
    const settings = `${WELL['book.yaml']}  rope: { start: 7, label: Rope }\n`;
    host.publish(
      folder,
      await siteOf({ ...WELL, 'book.yaml': settings, 'sections/a.md': WELL_TEXT.replace(from, to) }),
    );
    await page.reload();
    expect([await figure(page, 'Gold'), await figure(page, 'Rope')]).toEqual([gold, 7]);
    if (expected) {
      expect(await notice(page)).toMatch(expected);
      expect(await story(page)).toContain('A frog sits in it.');
    } else {
      expect([await story(page), await page.locator('.notice').count()]).toEqual([told, 0]);
    }
    await choose(page, 'Go home');
    expect(await story(page)).toContain('You have won');
  });

  const block = () => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  };
  test.each([
    ['full', fillStorage],
    ['blocked', block],
  ])('with storage %s, play goes on, warns, and offers the export', async (_, script) => {
    const { page, gold } = await withGold(play, { script });
    expect(await notice(page)).toMatch(/not being saved/);
    await choose(page, 'Lower it again');
    const save = JSON.parse(await downloaded(page, button(page.getByRole('alert'), 'Export')));
    expect(save.now.position.values.gold).toBe(gold);
  });
});
