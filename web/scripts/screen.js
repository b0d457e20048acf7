// Patches the page to match what Python drew, keeping focus where it belongs.
import { all, byId } from "./dom.js";
import { Idiomorph } from "./idiomorph.js";
import { withMotion } from "./motion.js";

const panel = /** @type {HTMLDialogElement} */ (byId("panel"));
const sheet = panel.appendChild(document.createElement("div"));
let shownTable = "";
let shownPanel = "";

/** @param {HTMLElement} within @param {string} html */
function morph(within, html) {
  Idiomorph.morph(within, html, {
    morphStyle: "innerHTML",
    ignoreActiveValue: document.activeElement?.matches("input:not([type=radio])"),
    callbacks: {
      // These belong to the player: a section unfolded, a card lifted by a first tap.
      beforeAttributeUpdated: (name) => name !== "open" && name !== "data-lifted",
    },
  });
}

/** @param {HTMLElement | undefined} element */
const focus = (element) => element?.focus({ preventScroll: true });

/** Moves focus only if what had it is gone. @param {number} place in the hand, or -1 */
function rescueFocus(place) {
  if (document.activeElement !== document.body || document.querySelector("dialog[open]")) return;
  const cards = all("#hand button");
  focus(all(".felt [data-focus]")[0] ?? cards[Math.min(Math.max(place, 0), cards.length - 1)]);
}

/** @param {string} html */
export function showTable(html) {
  if (html === shownTable) return;
  const place = all("#hand button").indexOf(/** @type {HTMLElement} */ (document.activeElement));
  withMotion(() => morph(byId("app"), html));
  shownTable = html;
  for (const card of all("[data-lifted][aria-disabled=true]")) delete card.dataset.lifted;
  rescueFocus(place);
}

/** Closes the table to input until Python has answered. @param {string} phase */
export function holdTable(phase) {
  byId("table").dataset.phase = phase;
  shownTable = "";
}

/** @param {string} html */
export function showPanel(html) {
  if (html === shownPanel) return;
  shownPanel = html;
  if (!html) {
    panel.close();
    sheet.replaceChildren();
    return rescueFocus(-1);
  }
  const before = sheet.firstElementChild?.id;
  if (before && !html.includes(`id="${before}"`)) sheet.replaceChildren();
  morph(sheet, html);
  if (!panel.open) panel.showModal();
  if (before !== sheet.firstElementChild?.id) focus(byId("panel-title"));
  else if (!panel.contains(document.activeElement)) {
    (all("[data-focus]", panel)[0] ?? byId("panel-title")).focus();
  }
}

export const panelIsShown = () => shownPanel !== "";
