// A service worker. It answers from its copy of one whole edition, and never waits for the host.
// `patience web` puts FILES and EDITION above this, so a changed site makes a new copy.
/* global FILES, EDITION */
const FAMILY = `pocket-patience ${registration.scope} `;
const CACHE = FAMILY + EDITION;
const PAGE = registration.scope;

async function copySite() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(EDITION)) throw new Error("half published");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((name) => new Request(name, { cache: "no-cache" })));
  await cache.put(PAGE, page);
  await skipWaiting();
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  // A tab may still be loading the last of them.
  for (const name of older.slice(0, -1)) await caches.delete(name);
  await clients.claim();
  for (const client of await clients.matchAll()) client.postMessage(EDITION);
}

async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const copy = (await caches.match(address, { cacheName: CACHE })) ?? (await caches.match(address));
  return copy ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(copySite()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
