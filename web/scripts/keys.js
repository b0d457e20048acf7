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

/** @param {KeyboardEvent} event @param {HTMLElement} dialog */
function stepThrough(event, dialog) {
  if (!(event.key in STEPS) || closest(event, "input, select, textarea")) return;
  all(`[data-key=${event.key.toLowerCase()}]`, dialog)[0]?.click();
}

/** Enter in one of several names goes on to the next field. @param {KeyboardEvent} event */
function nextField(event) {
  const field = closest(event, "[enterkeyhint=next]");
  if (!field || event.isComposing) return;
  event.preventDefault();
  const fields = all(
    "input:not([type=radio]), input:checked, select",
    field.closest("form") ?? field,
  );
  fields[fields.indexOf(field) + 1]?.focus();
}

/** Two keys this close together are tried as one, for the bids from 10 up. */
const TOGETHER = 700;
let last = { key: "", timeStamp: 0 };

/** @param {KeyboardEvent} event */
function controlFor({ key, timeStamp }) {
  const names = [timeStamp - last.timeStamp < TOGETHER ? last.key + key : "", key.toLowerCase()];
  last = { key, timeStamp };
  return names.flatMap((name) => all("[data-key]").filter((each) => each.dataset.key === name))[0];
}

export function listenToKeys() {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    root.dataset.keyboard = "";
    const dialog = all("dialog[open]").at(-1);
    if (dialog && event.key === "Enter") nextField(event);
    else if (dialog) stepThrough(event, dialog);
    else if (event.key in STEPS) moveAlong(event);
    else if (event.repeat && event.key !== "Tab") event.preventDefault();
    else {
      const control = controlFor(event);
      if (!control) return;
      event.preventDefault();
      control.click();
      if (control.dataset.then) byId(control.dataset.then).focus();
    }
  });
}
