// The service worker. Each version has a cache of its own, which is filled whole or not at all, and a
// page asks only for the files of its own version. So two versions never mix.
import { OFFLINE_PAGE, type Version } from './protocol';

/** The export writes it above this script. */
declare const VERSION: Version;
declare const registration: ServiceWorkerRegistration;
declare const clients: { claim(): Promise<void> };
declare function addEventListener(
  type: 'install' | 'activate' | 'fetch',
  listener: (event: {
    request: Request;
    waitUntil(work: Promise<unknown>): void;
    respondWith(response: Promise<Response>): void;
  }) => void,
): void;

/** A network that is slower than this counts as gone. */
const PATIENCE_MS = 4000;

/** No path holds a `#`, so two sites on one host never share a cache. */
const prefix = `kmeans-kit:${registration.scope}#`;
const ownCache = prefix + VERSION.folder;

/** Oldest first. */
const ourCaches = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(prefix));

/** A copy, since a browser will not show a page that the host gave by way of a redirect. */
async function kept(address: string): Promise<Response | undefined> {
  const response = await caches.match(address, { ignoreVary: true });
  return response && new Response(response.body, response);
}

async function newestKeptPage(): Promise<Response | undefined> {
  for (const name of (await ourCaches()).reverse()) {
    const page = await kept(`${name.slice(prefix.length)}/${OFFLINE_PAGE}`);
    if (page) return page;
  }
  return undefined;
}

/** The network comes first, so that an update shows at the next reload. */
async function pageFor(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: 'no-cache' });
  const tooLate = new Promise<void>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, tooLate]).catch(() => {});
  if (response && response.status < 400) return response;
  return (await newestKeptPage()) ?? fresh;
}

addEventListener('install', (event) => {
  const addresses = VERSION.paths.map((path) => `${VERSION.folder}/${path}`);
  event.waitUntil(caches.open(ownCache).then((cache) => cache.addAll(addresses)));
});

// This comes only when no page of an earlier worker is open, so none loses its files.
addEventListener('activate', (event) => {
  async function takeOver(): Promise<void> {
    const all = await ourCaches();
    const stale = all.slice(0, Math.max(0, all.indexOf(ownCache)));
    await Promise.all(stale.map((name) => caches.delete(name)));
    await clients.claim();
  }
  event.waitUntil(takeOver());
});

addEventListener('fetch', (event) => {
  const { request } = event;
  if (!request.url.startsWith(registration.scope)) return;
  const [path] = request.url.slice(registration.scope.length).split(/[?#]/);
  if (path === '' || path === 'index.html') event.respondWith(pageFor(request));
  else if (path.startsWith('assets-')) {
    event.respondWith(kept(request.url).then((response) => response ?? fetch(request)));
  }
});
