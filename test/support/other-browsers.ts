/** Firefox and WebKit, as Debian builds them. Playwright drives only its own builds of these. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { launch } from 'puppeteer-core';
import { vi } from 'vitest';
import { listen } from '../../compiler/output/site/server.ts';
import { findProgram } from './browser.ts';

export interface OtherBrowser {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  run<Given, Result>(script: (given: Given) => Result, given?: Given): Promise<Awaited<Result>>;
  close(): Promise<unknown>;
}

const firefoxPath = findProgram(['firefox-esr', 'firefox']);

export const FIREFOX = {
  isInstalled: !!firefoxPath,
  howToGetIt: 'Install Firefox (on Debian: apt-get install firefox-esr).',
  async launch(): Promise<OtherBrowser> {
    const browser = await launch({ browser: 'firefox', timeout: 120_000, executablePath: firefoxPath });
    const page = await browser.newPage();
    return {
      goto: (url) => page.goto(url),
      reload: () => page.reload(),
      run: (script, given) => page.evaluate(script, given),
      close: () => browser.close(),
    };
  },
};

export const WEBKIT = {
  isInstalled: !!findProgram(['WebKitWebDriver']) && !!findProgram(['xvfb-run']),
  howToGetIt: "Install WebKit's driver (on Debian: apt-get install webkit2gtk-driver xvfb xauth).",
  /** `send` gives a WebDriver command. */
  async launch(): Promise<OtherBrowser & { send(path: string, body?: object, method?: string): Promise<unknown> }> {
    const { server, url } = await listen(() => undefined, 0);
    await once(server.close(), 'close');
    const { port } = new URL(url);
    const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], { detached: true, stdio: 'ignore' });
    const stop = () => driver.pid && process.kill(-driver.pid);
    const ask = async (path: string, body?: object, method = body ? 'POST' : 'GET') => {
      const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
      return value;
    };
    try {
      await vi.waitFor(() => ask('status'), 60_000);
      const { sessionId } = await ask('session', { capabilities: { alwaysMatch: { timeouts: { script: 600_000 } } } });
      const send = (path: string, body?: object, method?: string) => ask(`session/${sessionId}${path}`, body, method);
      return {
        send,
        goto: (address) => send('/url', { url: address }),
        reload: () => send('/refresh', {}),
        run: (script, given) => send('/execute/sync', { script: `return (${script})(...arguments)`, args: [given] }),
        close: () => send('', undefined, 'DELETE').finally(stop),
      };
    } catch (error) {
      stop();
      throw error;
    }
  },
};
