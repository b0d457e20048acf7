// Keeps one whole build in one cache. The builder defines BUILD, and FILES with their hashes.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const folder = worker.registration.scope;
const family = `spades ${folder} `;
const current = family + BUILD;

/** @param {Response | undefined} response @param {string} hash */
async function isIntact(response, hash) {
  if (!response?.ok) return false;
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === hash;
}

/** Fetches a file of this build, or fails. @param {string} name */
async function fetchFile(name) {
  const address = folder + name;
  const sources = [
    () => caches.match(address),
    () => fetch(address, { cache: "force-cache" }),
    () => fetch(address, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    // A copy, because a response that came through a redirect cannot answer a navigation.
    if (response && (await isIntact(response, FILES[name]))) {
      const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
      return new Response(await response.blob(), { headers });
    }
  }
  throw new Error(`${name} is not from this build`);
}

async function install() {
  const names = Object.keys(FILES);
  const responses = await Promise.all(names.map(fetchFile));
  const cache = await caches.open(current);
  await Promise.all(names.map((name, index) => cache.put(folder + name, responses[index])));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(family) && name !== current);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} name @param {Request} request */
async function answer(name, request) {
  const cache = await caches.open(current);
  const kept = await cache.match(folder + name);
  if (kept) return kept;
  // The browser, or another app on this host, has emptied the cache.
  try {
    const response = await fetchFile(name);
    await cache.put(folder + name, response.clone());
    return response;
  } catch {
    return fetch(request);
  }
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  const name = address.slice(folder.length) || "index.html";
  if (address.startsWith(folder) && Object.hasOwn(FILES, name)) {
    event.respondWith(answer(name, event.request));
  }
});
