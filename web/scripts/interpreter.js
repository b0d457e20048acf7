// PyScript imports this in the worker as its Pyodide. It loads our trimmed one, with progress.
import "./no-database.js";
import { DOWNLOAD_SIZE, GAME, LOCK, RUNTIME } from "./files.js";

const plainFetch = globalThis.fetch.bind(globalThis);
let received = 0;

/**
 * Counts the bytes as they come, unpacks archives, and labels WebAssembly rightly whatever the host said.
 * @param {string} address
 * @param {(error: unknown) => void} fail
 */
async function download(address, fail) {
  const response = await plainFetch(address);
  if (!response.ok || !response.body) throw new Error(`${address}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      postMessage({ progress: received / DOWNLOAD_SIZE });
      stream.enqueue(chunk);
    },
  });
  response.body.pipeTo(counter.writable).catch(fail);
  return address.endsWith(".wasm")
    ? new Response(counter.readable, { headers: { "Content-Type": "application/wasm" } })
    : new Response(counter.readable.pipeThrough(new DecompressionStream("deflate-raw")));
}

/** @param {object} options @param {(error: unknown) => void} fail */
async function load(options, fail) {
  const addresses = [`${RUNTIME}pyodide.asm.wasm`, `${RUNTIME}library.bin`, `${GAME}game.bin`];
  const downloads = new Map(addresses.map((address) => [address, download(address, fail)]));
  // Pyodide swallows a failed download and waits for ever, so failures are caught here.
  for (const each of downloads.values()) each.catch(fail);
  globalThis.fetch = (address) => downloads.get(String(address)) ?? plainFetch(address);
  const game = fetch(`${GAME}game.bin`).then((response) => response.arrayBuffer());
  const [loader, emscripten] = await Promise.all([
    import(`${RUNTIME}pyodide.js`),
    import(`${RUNTIME}pyodide.asm.js`),
  ]);
  const pyodide = await loader.loadPyodide({
    ...options,
    indexURL: RUNTIME,
    lockFileContents: LOCK,
    stdLibURL: `${RUNTIME}library.bin`,
    createPyodideModule: emscripten.default,
  });
  pyodide.pyimport("importer").add_archive(pyodide.toPy(await game));
  return pyodide;
}

/** @param {object} options */
export const loadPyodide = (options) =>
  new Promise((resolve, reject) => load(options, reject).then(resolve, reject));
