import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readFolder } from '../../compiler/output/site/files.ts';
import { hostSite } from '../package/host-site.js';
import { choose, useBrowser } from '../site/visitor.ts';
import { describeInBrowser } from '../support/browser.ts';
import { folderOf, writeInto } from '../support/folders.ts';

describeInBrowser("a book in someone's Astro site", () => {
  const { host, visit } = useBrowser();

  test('plays offline, and neither takes the styles of the site nor gives it a worker', async () => {
    const outer = folderOf();
    const root = join(outer, 'site');
    writeInto(root, hostSite({ base: '/shelf' }));
    mkdirSync(join(root, 'node_modules'));
    symlinkSync(resolve('node_modules'), join(outer, 'node_modules'), 'junction');
    symlinkSync(resolve('.'), join(root, 'node_modules/turnto'), 'junction');
    const built = spawnSync(process.execPath, [resolve('node_modules/astro/astro.js'), 'build', '--silent'], {
      cwd: root,
      env: { ...process.env, NODE_ENV: 'production', ASTRO_TELEMETRY_DISABLED: '1' },
      encoding: 'utf8',
    });
    expect(built).toMatchObject({ status: 0 });

    const url = host.publish('shelf/', readFolder(join(root, 'dist')));
    const page = await visit(`${url}tales/Mill/`, { serviceWorkers: 'allow' });
    const headingColour = () => page.locator('h1').evaluate((heading) => getComputedStyle(heading).color);
    const hotPink = 'rgb(255, 105, 180)';
    expect(await headingColour()).not.toBe(hotPink);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(`${url}tales/Mill/`);

    await page.goto(url);
    expect(await headingColour()).toBe(hotPink);
    expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();

    host.down = true;
    await page.goto(`${url}tales/Mill/play.html`);
    await choose(page, 'Go on');
    await page.getByText('All is well').waitFor();
  });
});
