import type { IncomingMessage, ServerResponse } from 'node:http';
import { lookup } from 'mrmime';
import { PREVIEW_PATHS, type PreviewStatus } from '../../../../schema/preview.ts';
import { listen } from '../server.ts';
import { Preview } from './preview.ts';
import { watchBook } from './watch.ts';

/** Takes the place of the offline copy that a built site may have left at this address, which would hide every edit. */
const RETIRING_WORKER = `
  oninstall = () => skipWaiting();
  onactivate = (event) => event.waitUntil((async () => {
    const names = await caches.keys();
    await Promise.all([registration.unregister(), ...names.map((name) => caches.delete(name))]);
    if (names.length > 0) for (const client of await clients.matchAll()) client.navigate(client.url);
  })());`;

export interface DevServer {
  url: string;
  close(): void;
}

function send(response: ServerResponse, code: number, path: string, content: string | Uint8Array): void {
  const type = lookup(path) ?? 'text/plain';
  response.writeHead(code, {
    'content-type': type.startsWith('text/') ? `${type}; charset=utf-8` : type,
    'cache-control': 'no-store',
  });
  response.end(content);
}

/** `report` hears the status at the start and after every change. */
export async function serveBook(
  folder: string,
  port: number | undefined,
  report: (status: PreviewStatus) => void,
): Promise<DevServer> {
  const listeners = new Set<ServerResponse>();
  let work: Promise<Preview> = Preview.open(folder);
  let queued = false;
  const stopWatching = watchBook(folder, () => {
    if (queued) return;
    queued = true;
    work = work.then(async (preview) => {
      queued = false;
      await preview.update();
      for (const listener of listeners) listener.write(`data: ${preview.status.edition}\n\n`);
      report(preview.status);
      return preview;
    });
  });

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const preview = await work;
    const { pathname, searchParams } = new URL(request.url ?? '/', 'http://localhost');
    const json = (value: unknown): void => send(response, 200, '.json', JSON.stringify(value));
    if (pathname === PREVIEW_PATHS.events) {
      response
        .writeHead(200, { 'content-type': 'text/event-stream' })
        .write(`retry: 1000\ndata: ${preview.status.edition}\n\n`);
      listeners.add(response.on('close', () => listeners.delete(response)));
    } else if (pathname === PREVIEW_PATHS.trial)
      json(preview.trial(searchParams.get('at') ?? '', searchParams.get('setup') ?? ''));
    else if (pathname === PREVIEW_PATHS.sections) json(preview.sections);
    else if (pathname === '/offline.js') send(response, 200, pathname, RETIRING_WORKER);
    else {
      const path = decodeURIComponent(pathname.slice(1)) || 'index.html';
      const { found, content } = await preview.fileAt(path);
      send(response, found ? 200 : 404, path, content);
    }
  }

  try {
    report((await work).status);
    const { server, url } = await listen((request, response) => {
      answer(request, response).catch((error: Error) =>
        send(response, error instanceof URIError ? 400 : 500, '.txt', error.message),
      );
    }, port);
    const close = (): void => {
      stopWatching();
      server.close().closeAllConnections();
    };
    return { url, close };
  } catch (error) {
    stopWatching();
    throw error;
  }
}
