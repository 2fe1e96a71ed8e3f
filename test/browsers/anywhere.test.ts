import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { writeZip } from '../../compiler/output/site/zip.ts';
import { longBook, PLAIN, siteOf, WELL, WELL_TEXT } from '../site/books.ts';
import {
  answering,
  barriers,
  button,
  choose,
  downloaded,
  importGame,
  isCopied,
  openMenu,
  PHONE,
  story,
  useBrowser,
} from '../site/visitor.ts';
import { describeInBrowser } from '../support/browser.ts';
import { folderOf } from '../support/folders.ts';

const KB = 1000;
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"><path d="M0 0h40v30z"/></svg>';

describeInBrowser('anywhere', () => {
  const { host, visit } = useBrowser();

  test("a plain book plays at a domain's root, with no empty panels, on 35 KB of code", async () => {
    const page = await visit(host.publish('', await siteOf(PLAIN)));
    await page.getByRole('main').getByRole('link', { name: 'Play' }).click();
    await choose(page, /blue one/);
    expect(await story(page)).toMatch(/A garden\.\s+You have won/);
    expect(await page.locator('aside, .glance, .pane-switch').count()).toBe(0);
    expect(host.weightOf(/assets\/.*\.js$/)).toBeGreaterThan(10 * KB);
    expect(host.weightOf(/assets\/.*\.js$/)).toBeLessThanOrEqual(35 * KB);
  });

  test('in Russian, whose words weigh most, those fit in the 35 KB too', async () => {
    const page = await visit(
      `${host.publish('ru/', await siteOf({ ...PLAIN, 'book.yaml': 'title: Двери\nlang: ru' }))}play.html`,
    );
    await choose(page, /blue one/);
    expect(await page.getByRole('main').innerText()).toContain('Вы победили');
    expect(host.weightOf(/ru\/(assets\/.*|data\/book-.*)\.js$/)).toBeGreaterThan(25 * KB);
    expect(host.weightOf(/ru\/(assets\/.*|data\/book-.*)\.js$/)).toBeLessThanOrEqual(35 * KB);
  });

  test('a long book fits a zip of limited files, and loads only a little of itself to show a section', async () => {
    const zip = join(folderOf(), 'book.zip');
    writeZip(await siteOf(longBook(400), { mostFiles: 300 }), zip);
    const files = unzipSync(readFileSync(zip));
    expect(Object.keys(files).length).toBeLessThanOrEqual(300);

    const url = host.publish('html/123/', new Map(Object.entries(files)));
    const page = await visit(`${url}play.html`);
    await choose(page, 'Walk on');
    expect([...host.served.keys()].filter((path) => path.includes('/data/'))).toHaveLength(2);
    expect(host.weightOf(/\/data\//)).toBeLessThan(40 * KB);

    await page.goto(pathToFileURL(join(folderOf(files), 'search.html')).href);
    await page.getByRole('searchbox').fill('398');
    await page.keyboard.press('Enter');
    await page.locator(':target').getByRole('link', { name: 'Walk on' }).click();
    await page.waitForURL(/#s-399$/);
    expect(await page.locator(':target h1').innerText()).toBe('399');
  });

  test('an address that leads nowhere, at any depth, leads back into the book; section 404 keeps its address', async () => {
    const text = '## 1\n\nTurn to :go[404].\n\n## 404\n\nThe dragon wakes.\n\n::end';
    const site = await siteOf({
      'book.yaml': 'title: Lost\nsite: { stylesheet: a.css }',
      'sections/a.md': text,
      'a.css': 'h1 { font-size: 33px }',
    });
    const url = host.publish('my shelf/lost/', site).replace(' ', '%20');
    const page = await visit(url);
    for (const path of ['2.html', 'old/deep//down/', 'old/404.html']) {
      await page.goto(url + path);
      expect(await page.getByRole('main').innerText()).toMatch(/^There is no such page/);
      await page.waitForFunction(() => getComputedStyle(document.querySelector('h1')).fontSize === '33px');
      expect(await barriers(page)).toEqual([]);
      await page.getByRole('link', { name: 'Contents' }).click();
      await page.waitForURL(`${url}contents.html`);
    }
    await page.goto(`${url}404.html`, { waitUntil: 'commit' });
    await page.getByText('The dragon wakes.').waitFor();
    expect(page.url()).toBe(`${url}section-404.html`);
    expect(`${site.get('offline.js')}`).not.toContain('"404.html"');
    host.missing.length = 0;
  });

  test('after one visit it works offline, and it picks up a new edition', async () => {
    const url = host.publish('shelf/well/', await siteOf(WELL));
    const page = await visit(url, { serviceWorkers: 'allow' });
    expect([...host.served.keys()].filter((path) => /data\/|\d\.html/.test(path))).toEqual([]);
    await isCopied(page);
    host.down = true;
    await page.goto(`${url}wishing.html`);
    expect(await page.getByRole('main').innerText()).toContain('A wish costs nothing');
    await page.goto(`${url}play.html`);
    await choose(page, 'Haul it up');

    host.down = false;
    host.publish('shelf/well/', await siteOf({ ...WELL, 'sections/a.md': WELL_TEXT.replace('nothing', 'a penny') }));
    await page.goto(`${url}wishing.html`);
    expect(await page.getByRole('main').innerText()).toContain('A wish costs a penny');
    await page.evaluate(
      () => new Promise((resolve) => navigator.serviceWorker.addEventListener('controllerchange', resolve)),
    );
    await isCopied(page);
    host.down = true;
    await page.goto(`${url}play.html`);
    await page.getByRole('link', { name: 'Wishing' }).click();
    await page.getByRole('dialog').getByText('A wish costs a penny').waitFor();
    expect(await story(page)).toContain('Coins glint in it.');
  });

  test("a book's language, direction, words, pictures and stylesheet are honoured", async () => {
    const site = await siteOf({
      'book.yaml': `title: الباب
lang: ar
cover: { image: art/cover.svg, alt: باب أزرق }
site: { stylesheet: look.css, words: { play: العب, win: لقد فزت } }`,
      'sections/a.md':
        '## 1\n\n![مفتاح](art/old%20key.svg) ![بعيد](https://example.com/far.png)\n\n[افتح](#2)\n\n## 2\n\n::end[win]',
      'art/cover.svg': PICTURE,
      'art/old key.svg': PICTURE,
      'look.css': 'h1 { font-size: 33px }',
    });
    const page = await visit(host.publish('door/', site), { viewport: PHONE });
    const isDrawn = (name: string) =>
      page.getByAltText(name).evaluate((image: HTMLImageElement) => image.decode().then(() => image.naturalWidth));
    expect(await page.locator('html').evaluate(({ lang, dir }: HTMLElement) => [lang, dir])).toEqual(['ar', 'rtl']);
    expect(await page.locator('h1').evaluate((heading) => getComputedStyle(heading).fontSize)).toBe('33px');
    expect(await isDrawn('باب أزرق')).toBe(40);
    await page.getByRole('main').getByRole('link', { name: 'العب' }).click();
    expect(await isDrawn('مفتاح')).toBe(40);
    expect(await page.getByRole('link', { name: 'بعيد' }).getAttribute('href')).toBe('https://example.com/far.png');
    await choose(page, 'افتح');
    expect(await story(page)).toContain('لقد فزت');
    expect(await barriers(page)).toEqual([]);
  });

  test('the keyboard alone plays, opens a rule and undoes', async () => {
    const page = await visit(`${host.publish('keys/', await siteOf(WELL))}play.html`);
    const focused = () => page.evaluate(() => document.activeElement?.textContent?.trim());
    const tabTo = async (text: string, key = 'Tab') => {
      for (let presses = 0; (await focused()) !== text; presses++) {
        expect(presses).toBeLessThan(20);
        await page.keyboard.press(key);
      }
    };
    await story(page);
    await tabTo('Wishing');
    await page.keyboard.press('Enter');
    await page.getByRole('dialog').getByText('A wish costs nothing').waitFor();
    await page.keyboard.press('Escape');
    await expect.poll(focused).toBe('Wishing');
    await tabTo('Haul it up');
    await answering(page, () => page.keyboard.press('Enter'));
    await page.keyboard.press('Tab');
    expect(await focused()).toBe('Lower it again');
    await answering(page, () => page.keyboard.press('2'));
    expect(await story(page)).toContain('You have won');
    await tabTo('Undo', 'Shift+Tab');
    await answering(page, () => page.keyboard.press('Enter'));
    expect(await story(page)).not.toContain('You have won');
  });

  test('nothing moves for someone who asks for reduced motion', async () => {
    const page = await visit(`${host.publish('still/', await siteOf(WELL))}play.html`);
    await choose(page, 'Haul it up');
    const animated = () =>
      page.evaluate(
        () =>
          [...document.querySelectorAll('*')].filter((node) => getComputedStyle(node).animationName !== 'none').length,
      );
    expect(await animated()).toBe(0);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    expect(await animated()).toBeGreaterThan(0);
  });

  test('markup in a title, label, table cell or save stays text', async () => {
    const markup = '</script></title>"><img src=x onerror=alert(1)>';
    const quoted = JSON.stringify(markup);
    const url = host.publish(
      'markup/',
      await siteOf({
        'book.yaml': `title: ${quoted}\nid: markup\nsubtitle: ${quoted}\ndescription: ${quoted}\nsite: { words: { undo: ${quoted} } }\nstate:\n  gold: { start: 1, label: ${quoted} }`,
        'sections/a.md': `## 1 ${markup}\n\nA ${markup}\n\n::roll{table=t}\n\n- [Go ${markup}](#2)\n\n## 2\n\n::end`,
        'tables/t.yaml': `title: ${quoted}\ndice: d6\nrows:\n  - { roll: 1-6, text: ${JSON.stringify(`B ${markup}`)} }`,
      }),
    );
    const page = await visit(url);
    const staysText = async (text = markup) => {
      await page.getByRole('main').getByText(text).first().waitFor();
      expect(await page.locator('img, a[href^=javascript]').count()).toBe(0);
    };
    for (const path of ['index.html', '1.html', 'contents.html', 'tables.html', 'search.html?q=onerror', 'play.html']) {
      await page.goto(url + path);
      await staysText();
      expect(await page.title()).toContain(markup);
    }
    await openMenu(page);
    const save = JSON.parse(await downloaded(page, button(page, 'Export')));
    const link = { type: 'url', href: 'javascript:alert(1)', children: [`Saved ${markup}`] };
    save.journal[1] = { kind: 'text', block: { type: 'paragraph', children: [link] } };
    await answering(page, () => importGame(page, JSON.stringify({ ...save, name: markup, seed: markup })));
    await staysText(`Saved ${markup}`);
    await openMenu(page);
    expect(await page.locator('.games').innerText()).toContain(markup);
    expect(await page.locator('img').count()).toBe(0);
  });
});
