// localStorage, under this folder's own prefix, with writes that land together or not at all.
//
// A batch goes first into one journal key, which is a single write. If the page dies or storage
// fills while the batch is spread over its keys, reading lays the journal over them.
import { root } from "./dom.js";

/** @typedef {Record<string, string | null>} Writes */

const prefix = root.dataset.storage ?? "";
const JOURNAL = `${prefix}journal`;
const PICTURE = `${prefix}picture`;
/** Changes with every batch, so that a tab can tell that another has written. */
const STAMP = `${prefix}stamp`;

/** Everything read or saved so far, whatever has become of storage. @type {Writes} */
let known = {};
/** @type {Writes} */
let unwritten = {};
/** @type {string | null} */
let stamp = null;

/** @template T @param {() => T} use @param {T} otherwise */
function attempt(use, otherwise) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

export function savesInMemory() {
  return Object.fromEntries(Object.entries(known).filter(([, text]) => typeof text === "string"));
}

export function readSaves() {
  known = attempt(() => {
    stamp = localStorage.getItem(STAMP);
    const journal = attempt(() => Object.entries(JSON.parse(localStorage[JOURNAL])), []);
    unwritten = Object.fromEntries(journal);
    const stored = Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix) && /\.v\d+$/.test(key))
      .map((key) => [key.slice(prefix.length), localStorage[key]]);
    return Object.fromEntries([...stored, ...journal]);
  }, {});
  return savesInMemory();
}

const storedStamp = () => attempt(() => localStorage.getItem(STAMP), null);

export const writtenElsewhere = () => ![null, stamp].includes(storedStamp());

/** Whether everything is now stored. What is not is tried again next time. @param {Writes} writes */
export function writeSaves(writes) {
  Object.assign(known, writes);
  // With no stamp, site data has been cleared, and the parts that did not change went with it.
  Object.assign(unwritten, storedStamp() === null ? known : writes);
  if (Object.keys(unwritten).length === 0) return true;
  return attempt(() => {
    localStorage.removeItem(PICTURE);
    const next = Math.random().toFixed(12);
    localStorage.setItem(STAMP, next);
    stamp = next;
    localStorage.setItem(JOURNAL, JSON.stringify(unwritten));
    for (const [key, text] of Object.entries(unwritten)) {
      if (text === null) localStorage.removeItem(prefix + key);
      else localStorage.setItem(prefix + key, text);
    }
    localStorage.removeItem(JOURNAL);
    unwritten = {};
    return true;
  }, false);
}

/** Keeps the table as drawn, for the next visit to show at once. @param {object} picture */
export function keepPicture(picture) {
  const text = JSON.stringify({ build: root.dataset.build, ...picture });
  attempt(() => localStorage.setItem(PICTURE, text), undefined);
}
