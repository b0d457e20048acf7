// PyScript imports this in the worker as its Pyodide. It loads our trimmed one, with progress.
import "./no-database.js";
import { DOWNLOAD_SIZE, GAME, LOCK, RUNTIME } from "./files.js";

// WebAssembly GC crashes iOS 18. Pyodide keeps it off an iPad by these, but a worker is not told.
if (import.meta.url.endsWith("?ipad")) {
  Object.defineProperties(navigator, {
    platform: { value: "MacIntel" },
    maxTouchPoints: { value: 5 },
  });
}

const plainFetch = globalThis.fetch.bind(globalThis);
let received = 0;

/** @param {number} bytes */
function count(bytes) {
  received += bytes;
  postMessage({ progress: received / DOWNLOAD_SIZE });
}

/**
 * Counts the bytes as they come, unpacks archives, and labels WebAssembly rightly whatever the host said.
 * @param {string} address
 * @param {(error: unknown) => void} fail
 */
async function download(address, fail) {
  const response = await plainFetch(address);
  if (!response.ok || !response.body) throw new Error(`${address}: ${response.status}`);
  // Browsers keep compiled WebAssembly only for a response that reaches them as it is.
  if (address.endsWith(".wasm") && response.headers.has("Kept")) {
    count(Number(response.headers.get("Kept")));
    return response;
  }
  const counter = new TransformStream({
    transform(chunk, stream) {
      count(chunk.length);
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
  const scripts = Promise.all([import(`${RUNTIME}pyodide.js`), import(`${RUNTIME}pyodide.asm.js`)]);
  const addresses = [`${RUNTIME}pyodide.asm.wasm`, `${RUNTIME}library.bin`, `${GAME}game.bin`];
  const downloads = new Map(addresses.map((address) => [address, download(address, fail)]));
  globalThis.fetch = (address) => downloads.get(String(address)) ?? plainFetch(address);
  const game = fetch(`${GAME}game.bin`).then((response) => response.arrayBuffer());
  // Pyodide would not begin to compile until its scripts had come and been run.
  const compiled = WebAssembly.compileStreaming(fetch(addresses[0]));
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  // Pyodide swallows a failed download and waits for ever, so failures are caught here.
  for (const each of [...downloads.values(), compiled]) each.catch(fail);
  const [loader, emscripten] = await scripts;
  const pyodide = await loader.loadPyodide({
    ...options,
    indexURL: RUNTIME,
    lockFileContents: LOCK,
    stdLibURL: `${RUNTIME}library.bin`,
    createPyodideModule: emscripten.default,
  });
  pyodide.pyimport("importer").add_archive(pyodide.toPy(await game));
  // PyScript would first unpack its Python helpers for the DOM, which a worker has no use for.
  const { runPython } = pyodide;
  pyodide.runPython = (/** @type {string} */ code) =>
    code.includes("import pyscript as _pyscript") || runPython(code);
  return pyodide;
}

/** @param {object} options */
export const loadPyodide = (options) =>
  new Promise((resolve, reject) => load(options, reject).then(resolve, reject));
