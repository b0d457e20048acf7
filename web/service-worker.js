// Keeps one whole build in one cache. The builder defines BUILD, SAVES, and FILES with their hashes.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const folder = worker.registration.scope;
const family = `spades ${folder} `;
/** Builds that name their saves alike replace each other, even from another folder. */
const lineage = SAVES && ` saves:${SAVES}`;
const current = family + BUILD + lineage;
const PAGE = "index.html";

/** The game plays without its icons, manifest and notices. @param {string} name */
const isNeeded = (name) => name === PAGE || name.includes("/");

/** @param {Response} response @param {string} name */
async function isIntact(response, name) {
  if (!response.ok) return false;
  // Hosts add to pages and minify them, so the page need only reach this build's last mark.
  if (name === PAGE) return (await response.clone().text()).includes(`end-of-${BUILD}`);
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === FILES[name];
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
    if (response && (await isIntact(response, name))) {
      const body = await response.blob();
      const type = name.endsWith(".wasm")
        ? "application/wasm"
        : response.headers.get("Content-Type");
      return new Response(body, { headers: { "Content-Type": type ?? "", Kept: `${body.size}` } });
    }
  }
  throw new Error(`${name} is not from this build`);
}

async function install() {
  const names = Object.keys(FILES);
  const responses = await Promise.all(
    names.map((name) => (isNeeded(name) ? fetchFile(name) : fetchFile(name).catch(() => null))),
  );
  const cache = await caches.open(current);
  await Promise.all(responses.map((each, index) => each && cache.put(folder + names[index], each)));
}

/** @param {string} name */
const isOurs = (name) => name.startsWith(family) || (lineage && name.endsWith(lineage));

async function activate() {
  const old = (await caches.keys()).filter((name) => isOurs(name) && name !== current);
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
  const name = address.slice(folder.length) || PAGE;
  if (address.startsWith(folder) && Object.hasOwn(FILES, name)) {
    event.respondWith(answer(name, event.request));
  }
});
