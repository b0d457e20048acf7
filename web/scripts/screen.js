// Patches the page to match what Python drew, keeping focus where it belongs.
import { all, byId, root } from "./dom.js";
import { Idiomorph } from "./idiomorph.js";
import { withMotion } from "./motion.js";
import { finishSharing } from "./sharing.js";
import "./theme.js";

/** What Python cannot know: a section unfolded, a card lifted by a first tap, more to scroll to. */
const UNDRAWN = ["open", "data-lifted", "data-more"];
/** The parts of a panel that are brought into view when they appear. */
const NEWS = "form[id], [data-news]";

const panel = /** @type {HTMLDialogElement} */ (byId("panel"));
const sheet = panel.appendChild(document.createElement("div"));
let shownTable = "";
let shownPanel = "";

/** @param {HTMLElement} within @param {string} html */
function morph(within, html) {
  Idiomorph.morph(within, html, {
    morphStyle: "innerHTML",
    ignoreActiveValue: document.activeElement?.matches(
      "input:not([type=radio]), textarea:read-write",
    ),
    callbacks: {
      beforeAttributeUpdated: (name) => !UNDRAWN.includes(name),
    },
  });
  finishSharing(within);
}

/** @param {HTMLElement | undefined} element */
const focus = (element) => element?.focus({ preventScroll: true });

/** Moves focus only if what had it is gone. Between turns it waits on the hand as a whole. */
function rescueFocus() {
  const hand = byId("hand");
  const adrift = [document.body, hand].some((each) => each === document.activeElement);
  if (!adrift || document.querySelector("dialog[open]")) return;
  focus(all("#table [data-focus]")[0] ?? hand);
}

/** @param {string} html */
export function showTable(html) {
  if (html === shownTable) return;
  const hinted = all("[data-hint]").length > 0;
  withMotion(() => morph(byId("app"), html));
  shownTable = html;
  for (const card of all("[data-lifted][aria-disabled=true]")) delete card.dataset.lifted;
  if (!hinted && "keyboard" in root.dataset) focus(all("[data-hint]")[0]);
  rescueFocus();
}

/** Closes the table to input until Python has answered. @param {string} phase */
export function holdTable(phase) {
  byId("table").dataset.phase = phase;
  shownTable = "";
}

/** @param {HTMLElement} part */
function reveal(part) {
  part.scrollIntoView({ block: "nearest" });
  // This scrolls too, so a part taller than the panel shows its start.
  all("[data-focus]", part)[0]?.focus();
}

/** @param {string} html */
export function showPanel(html) {
  if (html === shownPanel) return;
  shownPanel = html;
  if (!html) {
    panel.close();
    sheet.replaceChildren();
    return rescueFocus();
  }
  const before = sheet.firstElementChild?.id;
  if (before && !html.includes(`id="${before}"`)) sheet.replaceChildren();
  const known = all(NEWS, sheet).map((part) => part.id);
  morph(sheet, html);
  const news = all(NEWS, sheet).find((part) => !known.includes(part.id));
  if (!panel.open) panel.showModal();
  if (before !== sheet.firstElementChild?.id) focus(byId("panel-title"));
  else if (news) reveal(news);
  else if (!panel.contains(document.activeElement)) {
    (all("[data-focus]", panel)[0] ?? byId("panel-title")).focus();
  }
}

export const panelIsShown = () => shownPanel !== "";
