// The loop: send a command, store what Python says to store, show what it drew, wait for the next.
import "./early.js";
import { handOver, installed, perishable } from "./device.js";
import { watchDialogs } from "./dialogs.js";
import { all, byId, instant, root } from "./dom.js";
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

/** @type {Promise<import("./python.js").Python>} */
let python;
let playing = false;
let restarts = 0;
let revision = 0;
let movedAt = 0;
/** Milliseconds from the last move until the next, if one is due. @type {number | null} */
let pause = null;
let inFlight = 0;
const timers = { step: 0, work: 0 };
/** The newest drawing. It waits while commands are in flight, or it would undo newer input. */
let drawing = { table: "", panel: "" };

function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Shows one of the page's own messages in place of play. @param {string} id */
function stop(id) {
  playing = false;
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

/** Play waits behind any dialog, even one such as Learn that Python knows nothing of. */
function step() {
  if (all("dialog:modal").length > 0) return;
  pause = null;
  send({ do: "step" });
}

function awaitStep() {
  clearTimeout(timers.step);
  if (pause === null) return;
  timers.step = setTimeout(step, instant ? 0 : movedAt + pause - performance.now());
}

function resume() {
  movedAt = performance.now();
  awaitStep();
}

/** @param {Reply} reply */
function accept(reply) {
  if (reply.revision !== revision) movedAt = performance.now();
  revision = reply.revision;
  if (reply.table) {
    const saved = !reply.writes || writeSaves(reply.writes);
    byId("unsaved").hidden = saved;
    if (saved && reply.writes) keepPicture({ table: reply.table, looks: reply.looks });
    Object.assign(root.dataset, reply.looks);
    drawing = { table: reply.table, panel: reply.panel ?? "" };
    pause = reply.step ?? null;
    awaitStep();
  }
  if (inFlight === 0) {
    showTable(drawing.table);
    showPanel(drawing.panel);
  }
  say(reply.say ?? []);
  if (reply.sound) playSound(reply.sound);
  if (reply.download) handOver(reply.download);
  if (reply.persist) navigator.storage?.persist?.();
  clearTimeout(timers.work);
  if (inFlight > 0 || reply.work === null) return;
  if (reply.work) timers.work = setTimeout(() => send({ do: "work" }), reply.work);
  else send({ do: "work" });
}

/** @param {Record<string, unknown>} command */
async function send(command) {
  if (!playing) return;
  const asked = python;
  const message = { ...command, revision, today: today() };
  inFlight += 1;
  const reply = await asked.then((each) => each.call(message)).catch(console.error);
  if (asked !== python) return;
  inFlight -= 1;
  if (!playing) return;
  if (!reply) return restart();
  if (writtenElsewhere()) return stepAside();
  if (command.do !== "load" && command.do !== "work") restarts = 0;
  accept(reply);
}

/** @param {() => object} findSaves */
async function load(findSaves) {
  await python;
  const saves = findSaves();
  playing = true;
  for (const each of all(".stop")) each.hidden = true;
  const address = new URL(".", location.href).href;
  const loaded = send({ do: "load", saves, address, installed, perishable });
  await Promise.all([loaded, openLink()]);
  byId("loading").hidden = true;
}

async function openLink() {
  const link = location.hash;
  if (!link || !playing) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  await send({ do: "link", link });
}

function launch() {
  inFlight = 0;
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
}

/** @param {boolean} steal */
async function play(steal) {
  await claimGame(steal, stepAside);
  if (!byId("elsewhere").hidden) stop("loading");
  await load(readSaves);
  // Plain HTTP and blocked site data have no service worker. The game plays without one.
  if (!root.dataset.offline) goOffline().catch(() => {});
}

watchDialogs();
if (all(".stop:not([hidden])").length === 0) {
  launch();
  play(false).catch(fail);
  listen(send);
  listenToKeys();
  watchOtherTabs(() => playing && stepAside());
  addEventListener("hashchange", openLink);
  addEventListener("close", resume, true);
  byId("panel").addEventListener("close", () => {
    if (panelIsShown() && !byId("panel").matches("[open]")) send({ do: "close" });
  });
  all("[data-page=take-over]")[0].addEventListener("click", () => play(true).catch(fail));
}
