// localStorage, under this folder's own prefix, with writes that land together or not at all.
//
// A batch goes first into one journal key, which is a single write. If the page dies or storage
// fills while the batch is spread over its keys, reading lays the journal over them. Short of room,
// the spares give way, then the journal, and then what could be undone.
import { root } from "./dom.js";

/** @typedef {Record<string, string | null>} Writes */

const prefix = root.dataset.storage ?? "";
const JOURNAL = "journal";
const PICTURE = `${prefix}picture`;
/** Changes with every batch, so that a tab can tell that another has written. */
const STAMP = `${prefix}stamp`;
const SPARE = /-copy\.v\d+$/;
const UNDO = /^undo\.v\d+$/;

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

/** @param {RegExp} pattern */
const storedKeys = (pattern) =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length))
    .filter((key) => pattern.test(key));

/** Whether there was room. @param {string} key @param {string | null} text */
const put = (key, text) =>
  attempt(() => {
    if (text === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, text);
    return true;
  }, false);

export function savesInMemory() {
  return Object.fromEntries(Object.entries(known).filter(([, text]) => typeof text === "string"));
}

export function readSaves() {
  known = attempt(() => {
    stamp = localStorage.getItem(STAMP);
    const journal = attempt(() => Object.entries(JSON.parse(localStorage[prefix + JOURNAL])), []);
    unwritten = Object.fromEntries(journal);
    const stored = storedKeys(/\.v\d+$/).map((key) => [key, localStorage[prefix + key]]);
    return Object.fromEntries([...stored, ...journal]);
  }, {});
  return savesInMemory();
}

const storedStamp = () => attempt(() => localStorage.getItem(STAMP), null);

export const writtenElsewhere = () => ![null, stamp].includes(storedStamp());

function putStamp() {
  const next = Math.random().toFixed(12);
  if (put("stamp", next)) stamp = next;
  return stamp === next;
}

/** @param {[string, string | null][]} batch */
const putTogether = (batch) =>
  putStamp() &&
  put(JOURNAL, JSON.stringify(Object.fromEntries(batch))) &&
  batch.every(([key, text]) => put(key, text)) &&
  put(JOURNAL, null);

/** With no room to hold the batch twice: what shrinks goes first, and what could be undone last.
 * Returns what did not fit. @param {[string, string | null][]} batch */
function putSingly(batch) {
  const undos = Object.entries(known).filter(([key]) => UNDO.test(key));
  for (const key of [JOURNAL, ...undos.map(([key]) => key)]) put(key, null);
  const growth = (/** @type {[string, string | null]} */ [key, text]) =>
    (text?.length ?? 0) - (localStorage.getItem(prefix + key)?.length ?? 0);
  const parts = batch.filter(([key]) => !UNDO.test(key)).sort((a, b) => growth(a) - growth(b));
  putStamp();
  return [...parts, ...undos].filter(([key, text]) => !put(key, text));
}

/** Whether everything is now stored. What is not is tried again next time. @param {Writes} writes */
export function writeSaves(writes) {
  Object.assign(known, writes);
  // With no stamp, site data has been cleared, and the parts that did not change went with it.
  Object.assign(unwritten, storedStamp() === null ? known : writes);
  const all = Object.entries(unwritten);
  if (all.length === 0) return true;
  return attempt(() => {
    localStorage.removeItem(PICTURE);
    const batch = all.filter(([key]) => !SPARE.test(key));
    let left = putTogether(batch) ? [] : batch;
    if (left.length > 0) {
      for (const key of storedKeys(SPARE)) put(key, null);
      left = putTogether(batch) ? [] : putSingly(batch);
    }
    unwritten = Object.fromEntries(left);
    for (const [key, text] of all) if (SPARE.test(key) && !put(key, text)) put(key, null);
    return left.length === 0;
  }, false);
}

/** Keeps the table as drawn, for the next visit to show at once. @param {object} picture */
export function keepPicture(picture) {
  const text = JSON.stringify({ build: root.dataset.build, ...picture });
  attempt(() => localStorage.setItem(PICTURE, text), undefined);
}
