/** The service worker. Pages come from the host when it answers, so a new edition shows at once; else from the copy. */

/** Every file of the site, with its digest. */
declare const SITE_FILES: Record<string, string>;

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// TypeScript cannot hold the types of a window and of a worker in one project.
const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void>; matchAll(): Promise<{ postMessage(scopes: string[]): void }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void;
};

/** A book with more pages than this copies none of its sections' pages: offline, the player shows them instead. */
const MOST_PAGES_TO_COPY = 1000;
const ALWAYS_COPIED = /^(index|play|contents|search|tables|map|guide(-\d+)?)\.html$|\//;
const AT_ONCE = 4;
const PATIENCE = 3000;

const { scope } = worker.registration;
const paths = Object.keys(SITE_FILES);
const COPY = 'turnto ';
const openCopy = (): Promise<Cache> => caches.open(COPY + scope);
const urlOf = (path: string): string => scope + path.split('/').map(encodeURIComponent).join('/');

/** With its digest in the key, a file that a new edition has not changed is not fetched again. */
const keyOf = (path: string): string => new URL(`${urlOf(path)}?${SITE_FILES[path]}`).href;

async function download(path: string): Promise<Response> {
  const response = await fetch(urlOf(path), { cache: 'no-cache' });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // The player must know that it is a copy, and how old, lest it take a newer edition's game for an older one's.
  const body =
    path === 'play.html' ? (await response.text()).replace('<html', `$& data-copied="${Date.now()}"`) : response.body;
  // Some hosts redirect 12.html to 12, and a redirected response may not answer a navigation.
  return new Response(body, response);
}

async function copySite(): Promise<void> {
  const copy = await openCopy();
  const small = paths.filter((path) => path.endsWith('.html')).length <= MOST_PAGES_TO_COPY;
  const waiting = paths.filter((path) => ALWAYS_COPIED.test(path) || (small && path.endsWith('.html')));
  const work = async (): Promise<void> => {
    for (let path = waiting.pop(); path; path = waiting.pop()) {
      if (!(await copy.match(keyOf(path)))) await copy.put(keyOf(path), await download(path));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  await worker.skipWaiting();
}

/** The title page names the place where the book keeps its games. */
async function bookAt(folder: string): Promise<{ saves?: string; hasId: boolean }> {
  const page = await caches.match(`${folder}index.html`, { cacheName: COPY + folder, ignoreSearch: true });
  const [, saves, unnamed] = /data-saves="([^"]+)"( data-unnamed)?/.exec((await page?.text()) ?? '') ?? [];
  return { saves, hasId: !unnamed };
}

/** Its address is this one with a lower number, or else has gone. With no id, a book may be a living namesake. */
async function isPast(folder: string, hasId: boolean): Promise<boolean> {
  const shape = (address: string): string => address.replace(/\d+/g, '0');
  if (hasId && shape(folder) === shape(scope)) return folder.localeCompare(scope, 'en', { numeric: true }) < 0;
  const answer = await fetch(`${folder}offline.js`, { method: 'HEAD', cache: 'no-store' }).catch(() => undefined);
  return [403, 404, 410].includes(answer?.status ?? 0);
}

/** A host such as itch.io puts each upload in a new folder, beside other people's books. Gives the folders. */
async function dropPastUploads(): Promise<string[]> {
  const { saves, hasId } = await bookAt(scope);
  const past: string[] = [];
  for (const name of await caches.keys()) {
    const folder = name.slice(COPY.length);
    const isSameBook = saves && name.startsWith(COPY) && (await bookAt(folder)).saves === saves;
    if (!isSameBook || !(await isPast(folder, hasId))) continue;
    await caches.delete(name);
    past.push(folder);
  }
  return past;
}

async function dropOldEdition(): Promise<void> {
  const copy = await openCopy();
  const wanted = new Set(paths.map(keyOf));
  for (const request of await copy.keys()) if (!wanted.has(request.url)) await copy.delete(request);
  await worker.clients.claim();
  // Only a page can unregister another folder's worker.
  const past = await dropPastUploads();
  for (const page of await worker.clients.matchAll()) page.postMessage(past);
}

async function respond(request: Request, path: string): Promise<Response> {
  const copy = await openCopy();
  const kept = await copy.match(keyOf(path));
  if (kept && /^(assets|data)\//.test(path)) return kept;
  const fresh = fetch(request, { cache: 'no-cache' });
  if (kept) {
    const slow = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE, kept));
    return Promise.race([fresh.then((response) => (response.status >= 500 ? kept : response)), slow]).catch(() => kept);
  }
  if (!path.endsWith('.html')) return fresh;
  return fresh.catch(() => Response.redirect(`${scope}play.html?read=${encodeURIComponent(path.slice(0, -5))}`));
}

worker.addEventListener('install', (event) => event.waitUntil(copySite()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOldEdition()));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const asked = decodeURIComponent(request.url.slice(scope.length).replace(/[?#].*/, '')) || 'index';
  const path = [asked, `${asked}.html`].find((candidate) => Object.hasOwn(SITE_FILES, candidate));
  if (path) event.respondWith(respond(request, path));
});

export {};
