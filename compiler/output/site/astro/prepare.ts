import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import colors from 'picocolors';
import type { SiteFiles } from '../files.ts';
import type { SiteOptions } from '../site.ts';
import { failure } from './failure.ts';

export interface PreparedSite {
  /** As JSON. */
  publication: Uint8Array;
  /** All of the site that Astro does not render. */
  files: SiteFiles;
}

export type WorkerAnswer = PreparedSite | { failure: string };

/** Compiles the book in a thread, so that Astro can work meanwhile, and has the compiler's memory to use afterwards. */
export async function prepareInWorker(options: SiteOptions): Promise<PreparedSite> {
  // A thread cannot see that there is a terminal.
  const env = { ...process.env, FORCE_COLOR: colors.isColorSupported ? '1' : '' };
  const worker = new Worker(new URL('./site-worker.js', import.meta.url), { workerData: options, env });
  const answer: WorkerAnswer = (await once(worker, 'message'))[0];
  await worker.terminate();
  if ('failure' in answer) throw failure(answer.failure);
  return answer;
}
