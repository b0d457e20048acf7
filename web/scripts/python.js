// Starts the Python worker through PyScript, and notices when it stalls or dies.
import "./no-database.js";
import { dataFile, downloadAhead } from "./data.js";
import { byId } from "./dom.js";
import { GAME, RUNTIME } from "./files.js";

/**
 * @typedef {object} Reply
 * @property {number} revision
 * @property {number | null} work milliseconds until the worker would like a turn to think
 * @property {number | null} [ahead] the same, for what nobody has asked yet. Idle work waits for it.
 * @property {number | null} [step] milliseconds from the last move until the next is due
 * @property {string} [table]
 * @property {string} [position] with `table`: tells the next visit whether its picture still holds
 * @property {string} [panel]
 * @property {Record<string, string>} [looks]
 * @property {Record<string, string | null> | null} [writes] null if nothing may be stored
 * @property {string[]} [say]
 * @property {string} [sound]
 * @property {boolean} [persist]
 * @property {boolean} [shared] with `table`: other people are playing, so no dialog pauses it
 * @property {import("./seal.js").Connection | null} [connection] null closes; absent keeps it
 * @property {import("./transport.js").Message[]} [messages]
 * @property {{name: string, text: string}} [download]
 *
 * @typedef {{call(command: object): Promise<Reply>, stop(): void}} Python
 */

const STALL = 20_000;
// A slow device must not be mistaken for a dead worker twice, so this doubles each time.
let patience = 6_000;

/** @param {() => void} onStall @returns {Promise<Python>} */
export async function startPython(onStall) {
  let watchdog = setTimeout(onStall, STALL);
  try {
    const { PyWorker, hooks } = await import(`${RUNTIME}core.js`);
    /** @type {Promise<never>} */
    const crashed = new Promise((_, reject) => {
      // PyScript would start without its script, and say nothing.
      fetch(`${GAME}worker.txt`).then((response) => response.ok || reject(response), reject);
      hooks.main.onWorker.clear();
      hooks.main.onWorker.add((/** @type {unknown} */ _, /** @type {Worker} */ worker) => {
        worker.addEventListener("error", reject);
        worker.addEventListener("message", ({ data }) => {
          if (!data?.progress) return;
          byId("progress").setAttribute("value", data.progress);
          // The network has nothing else to do while Python starts.
          if (data.progress === 1) downloadAhead();
          clearTimeout(watchdog);
          watchdog = setTimeout(onStall, STALL);
        });
      });
    });
    await customElements.whenDefined("py-script");
    // An iPad calls itself a Mac, and only the page can see its touch screen.
    const iPad = navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1;
    const version = `${GAME}interpreter.js${iPad ? "?ipad" : ""}`;
    const options = { version, config: { sync_main_only: true } };
    const worker = await Promise.race([PyWorker(`${GAME}worker.txt`, options), crashed]);
    return { call: inTurn(worker.sync, onStall), stop: () => worker.terminate() };
  } finally {
    clearTimeout(watchdog);
  }
}

/**
 * Commands go one at a time, so that none overtakes one that is waiting for a data file.
 * @param {{handle(message: string): Promise<string>, supply(name: string, data: Uint8Array): void}} python
 * @param {() => void} onStall
 * @returns {Python["call"]}
 */
function inTurn(python, onStall) {
  /** @param {string} message @returns {Promise<Reply>} */
  async function ask(message) {
    const reply = JSON.parse(await orSilence(python.handle(message)));
    if (!reply.needs) return reply;
    const data = dataFile(reply.needs);
    data.catch(onStall);
    python.supply(reply.needs, await data);
    return ask(message);
  }
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (command) => {
    const message = JSON.stringify(command);
    const reply = last.then(() => ask(message));
    last = reply;
    return reply;
  };
}

/** @param {Promise<string>} answer @returns {Promise<string>} */
function orSilence(answer) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      patience *= 2;
      reject(new Error("The worker did not answer"));
    }, patience);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
