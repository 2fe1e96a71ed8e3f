import { bar } from '../../output/text/layout.ts';
import type { Progress } from './exact.ts';

const MS_BETWEEN = { terminal: 500, log: 15_000 };

/** Shows long work on stderr: one line that changes in a terminal, and a line now and then in a log. */
export function progressLine(): { show(progress: Progress): void; clear(): void } {
  const { isTTY } = process.stderr;
  let last = performance.now();
  return {
    show({ states, solved, starts }) {
      if (performance.now() - last < MS_BETWEEN[isTTY ? 'terminal' : 'log']) return;
      last = performance.now();
      const share =
        starts > 1 ? `, ${solved} of ${starts} starts solved ${bar(solved / starts, 20).padEnd(20, '·')}` : '';
      const line = `${states.toLocaleString('en')} states${share}`;
      process.stderr.write(isTTY ? `\r\u001b[K${line}` : `${line}\n`);
    },
    clear() {
      if (isTTY) process.stderr.write('\r\u001b[K');
    },
  };
}
