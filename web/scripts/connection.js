// The connection to the other players, as Python sees it. What carries it is loaded on first use.
import { root } from "./dom.js";

/** @typedef {import("./seal.js").Connection} Connection */

const HEARTBEAT = 2000;
/** A flood must not bury the player's own commands, so messages beyond these are dropped. */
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
/** @type {Connection | null} */
let connection = null;
/** @type {ReturnType<typeof import("./transport.js").connect> | null} */
let transport = null;
let unread = 0;
let nextHeartbeat = 0;
/** @type {Promise<WakeLockSentinel | null> | undefined} */
let wakeLock;

export function reportConnection() {
  if (transport) send({ do: "connection", secret: connection?.secret, ...transport.status() });
}

/** @param {{from: string, text: string}} message */
async function deliver(message) {
  if (unread >= MOST_UNREAD) return;
  unread += 1;
  await send({ do: "message", ...message }).finally(() => (unread -= 1));
}

function awaitHeartbeat() {
  clearTimeout(nextHeartbeat);
  if (connection) nextHeartbeat = window.setTimeout(heartbeat, HEARTBEAT);
}

/** Each follows an answer, because a hidden tab slows a repeating timer to once a minute. */
const heartbeat = () => send({ do: "heartbeat" }).finally(awaitHeartbeat);

/** Everyone would wait for a phone that locked itself. Hiding the page lets the lock go. */
function keepScreenOn() {
  wakeLock?.then((lock) => lock?.release());
  wakeLock = connection ? navigator.wakeLock?.request("screen").catch(() => null) : undefined;
}

/** @param {Connection | null} next */
export async function setConnection(next) {
  if (
    next?.secret === connection?.secret &&
    next?.key === connection?.key &&
    next?.host === connection?.host
  )
    return;
  transport?.close();
  transport = null;
  connection = next;
  awaitHeartbeat();
  keepScreenOn();
  if (!next) return;
  const { connect } = await import("./transport.js");
  if (connection !== next) return;
  transport = connect(next, relays, deliver, reportConnection);
  reportConnection();
}

/** @param {import("./transport.js").Message[]} messages */
export function sendMessages(messages) {
  for (const message of messages) transport?.send(message);
}

/** A phone that has slept or changed network leaves sockets that are dead and do not say so. */
function wake() {
  if (!connection) return;
  transport?.redial();
  keepScreenOn();
  heartbeat();
}

/** @param {import("./input.js").Send} toPython */
export function listenToConnection(toPython) {
  send = toPython;
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", () => document.hidden || wake());
}
