/** A host to serve sites from, and someone with a browser to visit them. */
import { readFileSync } from 'node:fs';
import type { Server } from 'node:http';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { AxeBuilder } from '@axe-core/playwright';
import type { Browser, BrowserContext, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import type { SiteFiles } from '../../compiler/output/site/files.ts';
import { listen } from '../../compiler/output/site/server.ts';
import { launchBrowser } from '../support/browser.ts';

export const PHONE = { width: 360, height: 700 };
export const DESKTOP = { width: 1440, height: 900 };

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export class Host {
  url = '';
  /** Drops every connection, as a lost signal does. */
  down = false;
  /** The files that have been asked for since the test began. */
  served = new Map<string, Uint8Array>();
  missing: string[] = [];
  private readonly sites = new Map<string, SiteFiles>();
  private server?: Server;

  /** The same server, which to a browser is another site. */
  get otherUrl(): string {
    return this.url.replace('localhost', '127.0.0.1');
  }

  /** Gives the site's address. `folder` is empty, or ends in a slash. */
  publish(folder: string, files: SiteFiles): string {
    this.sites.set(`/${folder}`, files);
    return this.url + folder;
  }

  withdraw(folder: string): void {
    this.sites.delete(`/${folder}`);
  }

  /** In bytes, gzipped. */
  weightOf(paths: RegExp): number {
    return [...this.served].reduce(
      (sum, [path, content]) => sum + (paths.test(path) ? gzipSync(content).length : 0),
      0,
    );
  }

  async start(): Promise<void> {
    const { server, url } = await listen((request, response) => {
      if (this.down) return request.socket.destroy();
      const path = decodeURIComponent(new URL(request.url ?? '', this.url).pathname).replace(/\/$/, '/index.html');
      const [content] = [...this.sites].flatMap(
        ([at, files]) => (path.startsWith(at) && files.get(path.slice(at.length))) || [],
      );
      if (content) this.served.set(path, content);
      else this.missing.push(path);
      const type = content ? (TYPES[extname(path)] ?? 'application/octet-stream') : 'text/html';
      response.writeHead(content ? 200 : 404, { 'content-type': type });
      // As static hosts do, it answers for a missing file with the site's own page.
      response.end(content ?? [...this.sites].findLast(([at]) => path.startsWith(at))?.[1].get('404.html'));
    }, 0);
    this.server = server;
    this.url = url;
  }

  stop(): void {
    this.server?.closeAllConnections();
    this.server?.close();
  }
}

/** Every test also proves that no script failed, no file was missing, and no request left the host. */
export function useBrowser() {
  const host = new Host();
  const contexts: BrowserContext[] = [];
  const faults: string[] = [];
  let browser: Browser;
  beforeAll(async () => {
    [browser] = await Promise.all([launchBrowser(), host.start()]);
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    host.down = false;
    host.served.clear();
    expect([...faults.splice(0), ...host.missing.splice(0)]).toEqual([]);
  });
  afterAll(async () => {
    host.stop();
    await browser?.close();
  });

  /** A new visitor, with nothing stored. `script` runs before each page's own. */
  async function visit(url: string, { script, ...options }: BrowserContextOptions & { script?: () => void } = {}) {
    const context = await browser.newContext({
      viewport: DESKTOP,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
      ...options,
    });
    contexts.push(context);
    context.setDefaultTimeout(30_000);
    context.on('weberror', (failure) => faults.push(String(failure.error().stack)));
    context.on('request', (request) => {
      if (/^http/.test(request.url()) && ![host.url, host.otherUrl].some((own) => request.url().startsWith(own)))
        faults.push(request.url());
    });
    if (script) await context.addInitScript(script);
    return openTab(context, url);
  }
  return { host, visit };
}

export async function openTab(context: BrowserContext, url: string): Promise<Page> {
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

export const button = (within: Page | Locator, name: string | RegExp): Locator => within.getByRole('button', { name });

/** Does something that answers the question, and waits for the next. */
export async function answering(page: Page, action: () => Promise<unknown>): Promise<void> {
  const question = await page.locator('.choices > div').elementHandle();
  await action();
  await page.waitForFunction((old) => !old?.isConnected, question, { polling: 5 });
  // This visitor never taps twice by mistake, and need not wait to tap again.
  await page.evaluate(() => document.querySelector('.shield')?.remove());
}

export const choose = (page: Page, name: string | RegExp): Promise<void> =>
  answering(page, () => button(page.locator('.choices'), name).click());

export const story = (page: Page): Promise<string> => page.getByRole('log').innerText();

export const figure = async (page: Page, label: string): Promise<number> =>
  Number.parseInt((await page.locator(`header dl div:has(dt:text-is("${label}")) dd`).textContent()) ?? '', 10);

export const notice = (page: Page): Promise<string> => page.locator('.notice span').first().innerText();

export const stored = (page: Page): Promise<Record<string, string>> => page.evaluate(() => ({ ...localStorage }));

export const gameKeys = async (page: Page): Promise<string[]> =>
  Object.keys(await stored(page)).filter((key) => key.includes(':game:'));

/** To run in a page. */
export function fillStorage(): void {
  for (let size = 2 ** 22, key = 0; size >= 1; key++) {
    try {
      localStorage.setItem(`${key}`, 'x'.repeat(size));
    } catch {
      size /= 2;
    }
  }
}

export async function downloaded(page: Page, control: Locator): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await download.path(), 'utf8');
}

export const isCopied = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

export async function openMenu(page: Page): Promise<void> {
  await button(page, 'Menu').click();
  await page.getByRole('dialog').waitFor();
}

export async function importGame(page: Page, text: string): Promise<void> {
  if (!(await page.getByRole('dialog').isVisible())) await openMenu(page);
  await page
    .getByLabel('Import a saved game')
    .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

export async function playToTheEnd(page: Page): Promise<void> {
  // Painting each move would take as long as playing it.
  const unpainted = await page.addStyleTag({ content: 'body { content-visibility: hidden }' });
  if ((await page.evaluate(makeMoves, 5000)) === 5000) throw new Error('The game does not end.');
  await unpainted.evaluate((style) => style.remove());
}

/** To run in a page. Presses its buttons, at random but the same every time, until the game ends. Gives how many. */
export async function makeMoves(most: number): Promise<number> {
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  while (!document.querySelector('.choices, .notice')) await pause();
  const all = (wanted: string) => [...document.querySelectorAll<HTMLElement>(`.choices ${wanted}`)];
  let luck = 1;
  let moves = 0;
  for (; moves < most && !document.querySelector('.summary'); moves++) {
    const [question] = all('> div');
    for (const box of all('[type=checkbox]')) {
      if (all('[type=submit]:disabled').length === 0) break;
      box.click();
      await Promise.resolve();
    }
    const open = all('button.option:not([aria-disabled])');
    luck = (luck * 48_271) % 2_147_483_647;
    // It favours the first option, which tends to be the one that gets on with the game.
    (open[luck % 3 ? 0 : (luck >> 4) % open.length] ?? all('[type=submit]')[0])?.click();
    for (let waits = 0; question?.isConnected; waits++) {
      if (waits === 4000) throw new Error(`No way past: ${question.textContent}`);
      await pause();
    }
  }
  return moves;
}

/** What axe finds in either theme, and any overflow that would make the page scroll sideways. */
export async function barriers(page: Page): Promise<string[]> {
  const found: string[] = [];
  // The map's drawing is hidden from screen readers, and its ten thousand shapes would take up most of axe's time.
  await page.evaluate(() => {
    for (const drawing of document.querySelectorAll('[aria-hidden=true] > svg')) drawing.replaceChildren();
  });
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    // Only colours differ between the themes.
    const axe = new AxeBuilder({ page }).setLegacyMode();
    const rules = colorScheme === 'dark' ? { runOnly: ['color-contrast', 'link-in-text-block'] } : {};
    const { violations } = await axe.options({ resultTypes: ['violations'], ...rules }).analyze();
    found.push(...violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0]?.html.slice(0, 200)}`));
  }
  const tooWide = await page.evaluate(() =>
    [...document.querySelectorAll('html, .telling, .choices, .sheet, .dialog-body')]
      .filter((box) => box.scrollWidth > box.clientWidth + 1)
      .map((box) => `too wide: ${box.className}`),
  );
  return [...found, ...tooWide];
}
