// A returning player's table is drawn before Python is up. What they do on it is shown at once, and
// held until the save has been loaded.
import { all, byId, root } from "./dom.js";

/** @typedef {Record<string, unknown>} Command */

/** A bid or cards that were picked, and not confirmed, are in the picture but not in the save. */
const picks = all("#table [aria-pressed=true]").map(({ dataset: { bid, card } }) =>
  bid ? { do: "bid", bid } : { do: "card", card },
);
/** @type {Command[]} */
const held = [];

export const isPictured = () => "position" in root.dataset;

/** The input that the table on the screen accepts. */
export function phaseShown() {
  const { phase, pictured } = byId("table").dataset;
  return phase === "loading" ? (pictured ?? phase) : phase;
}

/** @param {Command} command */
export function hold(command) {
  if (isPictured()) held.push(command);
}

/** Shows that a button was pressed, as Python would have. @param {HTMLElement} control */
export function acknowledge(control) {
  const { action, bid, confirms } = control.dataset;
  if (action) control.ariaBusy = "true";
  if (!bid) return;
  for (const each of all("[data-bid]")) each.ariaPressed = String(each === control);
  Object.assign(byId("confirm"), { textContent: confirms, ariaDisabled: "false" });
}

/** Settles once the picture has given way, and so what was held has been answered. */
export async function pictureGone() {
  const table = byId("table");
  if (!("pictured" in table.dataset)) return;
  await new Promise((gone) =>
    new MutationObserver(gone).observe(table, { attributeFilter: ["data-pictured"] }),
  );
}

/** Ends the holding, for good. Gives the position that was pictured, and what was done on it. */
export function release() {
  const { position } = root.dataset;
  if (!position && all("#tutorial[aria-busy]").length > 0) held.push({ do: "tutorial" });
  delete root.dataset.position;
  return { position, commands: [...picks.splice(0), ...held.splice(0)] };
}
