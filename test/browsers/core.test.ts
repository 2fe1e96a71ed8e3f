import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { compileFiles } from '../../compiler/core/compile.ts';
import { readBookFiles } from '../../compiler/host/book-files.ts';
import { describeInBrowser, launchBrowser } from '../support/browser.ts';

describeInBrowser('the core', () => {
  test('compiles Seventy Days, and a book with a library, in Chromium to the graphs that it makes in Node', async () => {
    const { outputFiles } = await build({
      entryPoints: ['compiler/core/compile.ts'],
      bundle: true,
      platform: 'browser',
      globalName: 'core',
      write: false,
    });
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.addScriptTag({ content: outputFiles[0].text });
    const files = readBookFiles('.');
    const compiled = JSON.parse(await page.evaluate((book) => JSON.stringify(core.compileFiles(book)), files));
    expect(compiled.diagnostics).toEqual([]);
    expect(compiled.graph).toEqual(compileFiles(files).graph);

    const classic = { 'book.yaml': 'title: T\nuse: [classic]', 'sections/a.md': '## 1\n::test[luck]\n::end' };
    const graph = JSON.parse(await page.evaluate((book) => JSON.stringify(core.compileFiles(book).graph), classic));
    expect(graph.sections.map(({ id }) => id)).toContain('classic.testing-luck');
    expect(graph).toEqual(compileFiles(classic).graph);
  });
});
