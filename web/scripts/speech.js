import { byId } from "./dom.js";

const KEPT_LINES = 12;
let fading = 0;

/** Tells a screen reader, in order. @param {string[]} sentences */
export function say(sentences) {
  const log = byId("speech");
  // A modal panel silences everything outside it.
  const home = document.querySelector("dialog[open]") ?? byId("status");
  if (log.parentElement !== home) {
    log.replaceChildren();
    home.append(log);
  }
  for (const textContent of sentences) {
    log.append(Object.assign(document.createElement("p"), { textContent }));
  }
  while (log.childElementCount > KEPT_LINES) log.firstElementChild?.remove();
}

/** Shows a sentence for a moment, and says it. @param {string} sentence */
export function toast(sentence) {
  Object.assign(byId("toast"), { textContent: sentence, hidden: false });
  say([sentence]);
  clearTimeout(fading);
  fading = setTimeout(hideToast, 1400 + 40 * sentence.length);
}

export function hideToast() {
  byId("toast").hidden = true;
}
