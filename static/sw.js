// Keeps one whole version of the site. The build fills in the next two lines.
const VERSION = "";
const FILES = {}; // path -> hash of its content

const scope = self.registration.scope;
// Other sites, and other copies of this one, may share the origin.
const PREFIX = `strokeofluck:${new URL(scope).pathname}:`;
const CACHE = PREFIX + VERSION;
const PAGE = "index.html";

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function download(path) {
  if (path === PAGE) {
    // Some hosts add to a page or redirect it, so it is checked by its version and copied.
    const response = await fetch(scope + path, { cache: "no-cache" });
    const text = await response.text();
    if (!text.includes(`data-build="${VERSION}"`)) throw new Error("The page is another version");
    return new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  }
  // The page has just fetched most of these, and the hash makes a stale copy harmless.
  const get = (cache) => fetch(scope + path, { cache, integrity: FILES[path] });
  return get("force-cache").catch(() => get("reload"));
}

async function hashOf(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

// Keys are the plain URLs: with any other, Chrome does not keep compiled code beside a file.
async function store(cache, path, sources) {
  const url = scope + path;
  if (await cache.match(url)) return;
  for (const cacheName of sources) {
    const kept = await caches.match(url, { cacheName });
    if (kept && (await hashOf(kept)) === FILES[path]) return cache.put(url, kept);
  }
  await cache.put(url, await download(path));
}

async function storeAll() {
  const [cache, sources] = await Promise.all([caches.open(CACHE), ourCaches()]);
  await Promise.all(Object.keys(FILES).map((path) => store(cache, path, sources)));
}

async function dropOlderVersions() {
  // Caches are listed oldest first. A later one belongs to an update on its way.
  const names = await ourCaches();
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function takeOverIfAlone(asker) {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(scope)).length <= 1) await self.skipWaiting();
  else asker.postMessage({ declined: true });
}

// If any file fails, so does the install, and the version in use stays as it is.
self.addEventListener("install", (event) => {
  // Chromium fetches the icons at a time of its own. If that woke this worker just as it was
  // giving way to an update, the update would have to wait for another launch.
  const icons = ["icons/*", "*/icon.svg"].map((path) => ({ urlPattern: scope + path }));
  event.addRoutes?.({ condition: { or: icons }, source: { cacheName: CACHE } }).catch(() => {});
  event.waitUntil(storeAll());
});

self.addEventListener("activate", (event) => {
  event.waitUntil(dropOlderVersions().then(() => self.clients.claim()));
});

self.addEventListener("message", (event) => {
  const reply = (stored) => event.source.postMessage({ stored });
  const jobs = {
    update: () => self.skipWaiting(),
    launch: () => takeOverIfAlone(event.source),
    // Another site on this origin may have emptied our cache.
    check: () => storeAll().then(() => reply(true), () => reply(false)),
  };
  event.waitUntil(jobs[event.data]?.());
});

self.addEventListener("fetch", (event) => {
  const url = event.request.url.split(/[?#]/)[0];
  const path = url.slice(scope.length) || PAGE;
  if (event.request.method !== "GET" || !url.startsWith(scope) || !(path in FILES)) return;
  const kept = caches.match(scope + path, { cacheName: CACHE }).catch(() => undefined);
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
