import { parentPort, workerData } from 'node:worker_threads';
import { Failure } from '../../../host/failure.ts';
import { loadBookToPublish } from '../../../host/load-book.ts';
import type { SiteFiles } from '../files.ts';
import { prepareSite, type SiteOptions } from '../site.ts';
import type { WorkerAnswer } from './prepare.ts';

async function answer(options: SiteOptions): Promise<WorkerAnswer> {
  try {
    const files: SiteFiles = new Map();
    const publication = await prepareSite(loadBookToPublish(options.folder), options, files);
    return { publication: Buffer.from(JSON.stringify(publication)), files };
  } catch (error) {
    // An error loses its class on the way out of a thread.
    if (error instanceof Failure) return { failure: error.message };
    throw error;
  }
}

parentPort?.postMessage(await answer(workerData));
