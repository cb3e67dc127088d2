// The static site's service worker. `cargo xtask site` puts the version and the list of files before it,
// so that a new version is a new worker, which fetches all its files before it takes over.

const worker = /** @type {ServiceWorkerGlobalScope & {BUILD: {version: string, files: string[], later: string[]}}} */ (
  /** @type {unknown} */ (self)
);
// engine/loading.js adds to this cache too. Several copies of the site may share an origin, and so its caches.
const PREFIX = `quadrat ${worker.registration.scope} `;
const CACHE = PREFIX + worker.BUILD.version;

async function install() {
  const cache = await caches.open(CACHE);
  // What an older version had fetched later is renewed too, so that all that worked offline still does.
  const { files, later } = worker.BUILD;
  const kept = await Promise.all(later.map((name) => caches.match(name)));
  const names = [...files, ...later.filter((_, index) => kept[index])];
  await cache.addAll(names.map((name) => new Request(name, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const cache = await caches.open(CACHE);
  const [url] = request.url.split(/[?#]/);
  const kept = await cache.match(url === worker.registration.scope ? "index.html" : url);
  // Some servers redirect index.html to its folder, and a browser refuses such a response for a page.
  if (kept?.redirected) return new Response(kept.body, kept);
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
