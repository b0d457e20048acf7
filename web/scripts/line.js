// The line to the other players, as Python sees it. What carries it is loaded on first use.
import { root } from "./dom.js";

/** @typedef {import("./seal.js").Line} Line */

const BEAT = 2000;
/** A flood must not bury the player's own commands, so letters beyond these are dropped. */
const MOST_UNREAD = 64;

/** `spades serve` marks the page, and has a relay at the page's own address. */
const served = "served" in root.dataset;
export const relays = [
  ...(root.dataset.relays?.match(/\S+/g) ?? []),
  ...(served ? [new URL("relay", location.href).href.replace("http", "ws")] : []),
];

/** The address for phones, if that is another. It is asked for, since a cached page outlives it. */
export const lanAddress = served
  ? fetch("lan", { signal: AbortSignal.timeout(3000) })
      .then((response) => (response.ok ? response.text() : ""))
      .catch(() => "")
  : "";

/** @type {import("./input.js").Send} */
let send;
/** @type {Line | null} */
let line = null;
/** @type {ReturnType<typeof import("./wire.js").connect> | null} */
let wire = null;
let unread = 0;
let nextBeat = 0;
/** @type {Promise<WakeLockSentinel | null> | undefined} */
let wakeLock;

export function reportLine() {
  if (wire) send({ do: "line", secret: line?.secret, ...wire.status() });
}

/** @param {{from: string, text: string}} letter */
async function deliver(letter) {
  if (unread >= MOST_UNREAD) return;
  unread += 1;
  await send({ do: "letter", ...letter }).finally(() => (unread -= 1));
}

function awaitBeat() {
  clearTimeout(nextBeat);
  if (line) nextBeat = window.setTimeout(beat, BEAT);
}

/** Each beat follows an answer, because a hidden tab slows a repeating timer to once a minute. */
const beat = () => send({ do: "beat" }).finally(awaitBeat);

/** Everyone would wait for a phone that locked itself. Hiding the page lets the lock go. */
function keepScreenOn() {
  wakeLock?.then((lock) => lock?.release());
  wakeLock = line ? navigator.wakeLock?.request("screen").catch(() => null) : undefined;
}

/** @param {Line | null} next */
export async function setLine(next) {
  if (next?.secret === line?.secret && next?.key === line?.key && next?.host === line?.host) return;
  wire?.close();
  wire = null;
  line = next;
  awaitBeat();
  keepScreenOn();
  if (!next) return;
  const { connect } = await import("./wire.js");
  if (line !== next) return;
  wire = connect(next, relays, deliver, reportLine);
  reportLine();
}

/** @param {import("./wire.js").Letter[]} letters */
export function post(letters) {
  for (const letter of letters) wire?.post(letter);
}

/** A phone that has slept or changed network leaves sockets that are dead and do not say so. */
function wake() {
  if (!line) return;
  wire?.redial();
  keepScreenOn();
  beat();
}

/** @param {import("./input.js").Send} toPython */
export function listenToLine(toPython) {
  send = toPython;
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", () => document.hidden || wake());
}
