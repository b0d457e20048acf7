// One tab plays at a time. Where there are no locks, the first tab to write keeps the game.
import { root } from "./dom.js";
import { writtenElsewhere } from "./storage.js";

/** A reloaded page can arrive before its old self has let go. */
const GRACE = 600;

let waiting = new AbortController();

/**
 * Resolves when this tab may play.
 * @param {boolean} steal take the game from another tab, rather than wait for it to close
 * @param {() => void} onElsewhere called if another tab has the game, now or later
 * @returns {Promise<void>}
 */
export function claimGame(steal, onElsewhere) {
  waiting.abort();
  const claim = new AbortController();
  waiting = claim;
  const { signal } = claim;
  return new Promise((granted) => {
    if (!navigator.locks) return granted();
    const name = root.dataset.storage ?? "";
    let held = false;
    // A busy browser is slow to grant even a free lock, so only a queue shows another tab.
    const grace = setTimeout(async () => {
      const { pending } = await navigator.locks.query();
      if (!held && pending?.some((lock) => lock.name === name)) onElsewhere();
    }, GRACE);
    const hold = () => {
      held = true;
      clearTimeout(grace);
      granted();
      return new Promise(() => {});
    };
    const options = steal ? { steal } : { signal };
    navigator.locks.request(name, options, hold).catch((error) => {
      clearTimeout(grace);
      if (signal.aborted) return;
      // Any other error means that site data is blocked, so there is no save to guard.
      if (error.name === "AbortError") onElsewhere();
      else granted();
    });
  });
}

/** @param {() => void} onElsewhere */
export function watchOtherTabs(onElsewhere) {
  addEventListener("storage", ({ newValue }) => newValue && writtenElsewhere() && onElsewhere());
}
