// Written by referee site. It keeps one version of the site, whole, for use offline.

const FOLDER = "$folder";
const FILES = "$files".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = `referee ${worker.registration.scope} `; // one host may have several sites
const CACHE = SITE + FOLDER;

/** If any file fails, or the host is between versions, the old version stays. */
async function install() {
  const cache = await caches.open(CACHE);
  const index = await fetch(".", { cache: "reload" });
  if (!(await index.clone().text()).includes(FOLDER)) throw new Error("another version's index");
  await cache.addAll([new Request("manifest.webmanifest", { cache: "reload" }), ...FILES]);
  await cache.put(".", new Response(index.body, index)); // without any mark of a redirect
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(SITE) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const url = new URL(request.url);
  const address = url.origin + url.pathname.replace(/index\.html$/, "");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
