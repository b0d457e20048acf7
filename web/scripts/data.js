// Large data files, which are downloaded apart from the code and given to Python when it asks.
import { FIRST_DATA, GAME } from "./files.js";

const LONGEST_WAIT = 120_000;

/** @param {string} name */
async function download(name) {
  const response = await fetch(GAME + name, { signal: AbortSignal.timeout(LONGEST_WAIT) });
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  const unpacked = response.body.pipeThrough(new DecompressionStream("deflate-raw"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

/** @type {Map<string, Promise<Uint8Array | null>>} */
const ahead = new Map();

/** A failure here is no loss: the file is tried again when it is needed. */
export function downloadAhead() {
  for (const name of FIRST_DATA)
    ahead.set(
      name,
      download(name).catch(() => null),
    );
}

/** @param {string} name */
export const dataFile = async (name) => (await ahead.get(name)) ?? download(name);
