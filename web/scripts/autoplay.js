// A panel that plays by itself names its next command and the pause before it.
import { all } from "./dom.js";
import { beat } from "./motion.js";

let timer = 0;
let awaited = "";

/** With less motion nothing moves by itself. @param {import("./input.js").Send} send */
export function autoplay(send) {
  const next = all("#panel [data-after]")[0];
  // The panel may be drawn again meanwhile, which must not put the step off.
  if ((next?.outerHTML ?? "") === awaited) return;
  awaited = next?.outerHTML ?? "";
  clearTimeout(timer);
  if (!next || !beat()) return;
  const command = { ...next.dataset, do: next.dataset.action };
  timer = window.setTimeout(send, Number(next.dataset.after) * beat(), command);
}

/** The player's own command comes first, however long its answer takes. */
export function holdAutoplay() {
  clearTimeout(timer);
  awaited = "";
}
