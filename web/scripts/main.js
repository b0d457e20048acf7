// The loop: send a command, store what Python says to store, show what it drew, wait for the next.
import "./early.js";
import { autoplay, holdAutoplay } from "./autoplay.js";
import {
  lanAddress,
  listenToConnection,
  relays,
  reportConnection,
  sendMessages,
  setConnection,
} from "./connection.js";
import { address, handOver, installed, perishable } from "./device.js";
import { watchDialogs } from "./dialogs.js";
import { all, byId, instant, root } from "./dom.js";
import { listenToWords } from "./glossary.js";
import { hold, release } from "./held.js";
import { listen } from "./input.js";
import { listenToKeys } from "./keys.js";
import { goOffline } from "./offline.js";
import { startPython } from "./python.js";
import { holdTable, panelIsShown, showPanel, showTable } from "./screen.js";
import { playSound } from "./sound.js";
import { say } from "./speech.js";
import { keepPicture, readSaves, savesInMemory, writeSaves, writtenElsewhere } from "./storage.js";
import { claimGame, watchOtherTabs } from "./tabs.js";

/** @typedef {import("./python.js").Reply} Reply */

/** Restarts in a row, with no move between them, before giving up. */
const RESTARTS = 2;
/** Milliseconds for which installing lets the table be painted. */
const FIRST_PAINT = 100;
/** Commands that come from the connection, at any time and in any number. */
const FROM_CONNECTION = ["connection", "message", "heartbeat"];
/** Commands that give Python a turn to think. */
const THINKING = ["work", "ahead"];
/** Commands that the player did not give. */
const AUTOMATIC = [...FROM_CONNECTION, ...THINKING, "step"];

/** @type {Promise<import("./python.js").Python>} */
let python;
let installing = false;
let playing = false;
let restarts = 0;
let revision = 0;
let movedAt = 0;
/** Milliseconds from the last move until the next, if one is due. @type {number | null} */
let pause = null;
/** Whether other people are at the table. */
let shared = false;
/** The commands that await an answer, oldest first. @type {string[]} */
let inFlight = [];
const timers = { step: 0, work: 0 };
/** The newest drawing. It waits for the player's commands, or it would undo newer input. */
let drawing = { table: "", panel: "" };

function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Shows one of the page's own messages in place of play. @param {string} id */
function stop(id) {
  playing = false;
  release();
  delete byId("table").dataset.pictured;
  if (id !== "loading") setConnection(null);
  holdTable("loading");
  showPanel("");
  for (const each of all(".stop, #loading")) each.hidden = each.id !== id;
}

const stepAside = () => stop("elsewhere");

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  stop("failed");
}

/** Play alone waits behind any dialog, even one such as Learn that Python knows nothing of. */
function step() {
  if (!shared && all("dialog:modal").length > 0) return;
  pause = null;
  send({ do: "step" });
}

function awaitStep() {
  clearTimeout(timers.step);
  if (pause === null) return;
  timers.step = window.setTimeout(step, instant ? 0 : movedAt + pause - performance.now());
}

function resume() {
  movedAt = performance.now();
  awaitStep();
}

/** @param {string} name */
function think(name) {
  timers.work = 0;
  send({ do: name });
}

/** @param {Reply} reply @param {boolean} fromConnection */
function awaitWork({ work, ahead = null }, fromConnection) {
  // With no pauses there is no spare time in which to think ahead.
  const early = ahead !== null && work !== 0 && !instant;
  const [name, wait] = early ? ["ahead", ahead] : ["work", work];
  // The connection may bring thinking forward, but never puts it off.
  if (fromConnection && (wait === null || (wait > 0 && timers.work))) return;
  clearTimeout(timers.work);
  timers.work = 0;
  // The answer to a later command will say what is wanted by then.
  if (wait === null || inFlight.some((each) => !FROM_CONNECTION.includes(each))) return;
  if (wait) timers.work = window.setTimeout(think, wait, name);
  else think(name);
}

/** @param {Reply} reply */
function store({ table, looks, position, writes }) {
  if (!table && !writes) return;
  const saved = !writes || writeSaves(writes);
  byId("unsaved").hidden = saved;
  if (saved && writes && table) keepPicture({ table, looks, position });
}

/** Installing downloads and checks the whole site, which would hold up the bots' first bids.
 * @param {Reply} reply */
function installOnceIdle({ step, work }) {
  const botsToMove = drawing.table.includes('data-phase="wait"') && (step !== null || work === 0);
  if (installing || botsToMove) return;
  installing = true;
  // Plain HTTP and blocked site data have no service worker. The game plays without one.
  setTimeout(() => goOffline().catch(() => {}), FIRST_PAINT);
}

/** A dialog closes a moment before its event says so. */
const panelWasDismissed = () => panelIsShown() && !byId("panel").matches("[open]");

/** @param {Reply} reply @param {string} name The command that it answers. */
function accept(reply, name) {
  const fromConnection = FROM_CONNECTION.includes(name);
  if (reply.revision !== revision) movedAt = performance.now();
  revision = reply.revision;
  store(reply);
  sendMessages(reply.messages ?? []);
  if (reply.connection !== undefined) setConnection(reply.connection).catch(fail);
  if (reply.table) {
    Object.assign(root.dataset, reply.looks);
    drawing = { table: reply.table, panel: reply.panel ?? "" };
    shared = reply.shared ?? false;
  }
  if (reply.step !== undefined) {
    pause = reply.step;
    awaitStep();
  }
  if (inFlight.every((each) => AUTOMATIC.includes(each))) {
    showTable(drawing.table);
    if (!(AUTOMATIC.includes(name) && panelWasDismissed())) showPanel(drawing.panel);
    autoplay(send);
  }
  say(reply.say ?? []);
  if (reply.sound) playSound(reply.sound);
  if (reply.download) handOver(reply.download);
  if (reply.persist) navigator.storage?.persist?.();
  awaitWork(reply, fromConnection);
  if (reply.table) installOnceIdle(reply);
}

/** @param {Record<string, unknown>} command */
async function send(command) {
  if (!playing) return hold(command);
  const asked = python;
  const message = { ...command, revision, today: today(), now: Math.round(performance.now()) };
  const name = String(command.do);
  const fromConnection = FROM_CONNECTION.includes(name);
  if (!AUTOMATIC.includes(name)) holdAutoplay();
  inFlight.push(name);
  const reply = await asked.then((each) => each.call(message)).catch(console.error);
  if (asked !== python) return;
  inFlight.splice(inFlight.indexOf(name), 1);
  if (!playing) return;
  if (!reply) return restart();
  if (writtenElsewhere()) return stepAside();
  if (!fromConnection && name !== "load" && !THINKING.includes(name)) restarts = 0;
  accept(reply, name);
}

/** @param {() => object} findSaves */
async function load(findSaves) {
  const [lan] = await Promise.all([lanAddress, python]);
  const saves = findSaves();
  playing = true;
  for (const each of all(".stop")) each.hidden = true;
  const friends = { relay: relays.length > 0, invite: lan || address };
  const { position, commands } = release();
  const loaded = send({ do: "load", saves, position, address, installed, perishable, ...friends });
  await Promise.all([loaded, openLink(), ...commands.map(send)]);
  byId("loading").hidden = true;
}

async function openLink() {
  const link = location.hash;
  if (!link || !playing) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  await send({ do: "link", link });
}

function launch() {
  inFlight = [];
  python = startPython(() => stop("failed"));
  python.catch(fail);
}

async function restart() {
  python.then((dead) => dead.stop());
  restarts += 1;
  if (restarts > RESTARTS) return stop("failed");
  stop("loading");
  launch();
  await load(savesInMemory);
  reportConnection();
}

/** @param {boolean} steal */
async function play(steal) {
  await claimGame(steal, stepAside);
  if (!byId("elsewhere").hidden) stop("loading");
  await load(readSaves);
}

watchDialogs();
if (all(".stop:not([hidden])").length === 0) {
  launch();
  play(false).catch(fail);
  listen(send);
  listenToKeys();
  listenToWords();
  dispatchEvent(new Event("listening"));
  listenToConnection(send);
  watchOtherTabs(() => playing && stepAside());
  addEventListener("hashchange", openLink);
  addEventListener("close", resume, true);
  byId("panel").addEventListener("close", () => {
    if (!panelWasDismissed()) return;
    // Otherwise the same panel, asked for again at once, would seem to be showing already.
    showPanel("");
    send({ do: "close" });
  });
  all("[data-page=take-over]")[0].addEventListener("click", () => play(true).catch(fail));
}
