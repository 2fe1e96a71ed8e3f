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
  clients: { claim(): Promise<void> };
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
const openCopy = (): Promise<Cache> => caches.open(`turnto ${scope}`);
const urlOf = (path: string): string => scope + path.split('/').map(encodeURIComponent).join('/');

/** With its digest in the key, a file that a new edition has not changed is not fetched again. */
const keyOf = (path: string): string => new URL(`${urlOf(path)}?${SITE_FILES[path]}`).href;

async function download(path: string): Promise<Response> {
  const response = await fetch(urlOf(path), { cache: 'no-cache' });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // Some hosts redirect 12.html to 12, and a redirected response may not answer a navigation.
  return new Response(response.body, response);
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

async function dropOldEdition(): Promise<void> {
  const copy = await openCopy();
  const wanted = new Set(paths.map(keyOf));
  for (const request of await copy.keys()) if (!wanted.has(request.url)) await copy.delete(request);
  await worker.clients.claim();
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
