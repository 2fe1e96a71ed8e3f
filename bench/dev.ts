import { spawn } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { type Cost, median } from './measure.ts';

/** The time from saving a file to being served the page with the new words on it. `edit` gives those words. */
export async function editUnderDev(book: string, page: string, edit: () => string, tries: number): Promise<Cost> {
  const server = spawn(process.execPath, ['bin/turnto.js', 'dev', book], { stdio: ['ignore', 'pipe', 'ignore'] });
  try {
    const address = await new Promise<string>((found, failed) => {
      server.on('exit', () => failed(new Error('turnto dev stopped.')));
      server.stdout.on('data', (text) => {
        const url = /http:\S+/.exec(String(text))?.[0];
        if (url) found(url);
      });
    });
    const read = async (): Promise<string> => (await fetch(new URL(page, address))).text();
    await read();
    const times: number[] = [];
    for (let round = 0; round < tries; round++) {
      await pause(500);
      const words = edit();
      const start = performance.now();
      while (!(await read()).includes(words)) await pause(10);
      times.push((performance.now() - start) / 1000);
    }
    return { seconds: median(times), megabytes: undefined };
  } finally {
    server.kill();
  }
}
