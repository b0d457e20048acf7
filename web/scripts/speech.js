import { all, byId } from "./dom.js";

const KEPT_LINES = 12;
let fading = 0;

/** All that the page says by itself, kept together so that it can move as one. */
const voice = Object.assign(document.createElement("div"), { id: "voice" });
voice.append(...all(".banners, #toast, #meaning, #speech"));
byId("status").append(voice);

/** An open dialog covers and silences everything outside it, so the voice goes inside. */
export function followPlayer() {
  const home = all("dialog[open]").at(-1) ?? byId("status");
  if (voice.parentElement === home) return;
  byId("speech").replaceChildren();
  home.prepend(voice);
}

/** Tells a screen reader, in order. @param {string[]} sentences */
export function say(sentences) {
  followPlayer();
  const log = byId("speech");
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
  fading = window.setTimeout(hideToast, 1400 + 40 * sentence.length);
}

export function hideToast() {
  byId("toast").hidden = true;
}
