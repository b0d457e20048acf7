// The keyboard. A shortcut presses whichever control the page has marked with its key.
import { all, byId, closest, root } from "./dom.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/** @param {KeyboardEvent} event */
function moveAlong(event) {
  const group = closest(event, ".bids, #hand") ?? all(".bids")[0] ?? byId("hand");
  const buttons = all("button", group);
  const place = buttons.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  buttons.at(place < 0 ? 0 : (place + STEPS[event.key]) % buttons.length)?.focus();
}

export function listenToKeys() {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    root.dataset.keyboard = "";
    if (document.querySelector("dialog[open]")) return;
    if (event.key in STEPS) moveAlong(event);
    else if (event.repeat && event.key !== "Tab") event.preventDefault();
    else {
      const control = all("[data-key]").find(
        (each) => each.dataset.key === event.key.toLowerCase(),
      );
      if (!control) return;
      event.preventDefault();
      control.click();
      if (control.dataset.then) byId(control.dataset.then).focus();
    }
  });
}
