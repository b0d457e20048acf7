// A Spades word, pressed, shows its entry from Learn's glossary until the player does anything else.
import { byId, closest } from "./dom.js";
import { say } from "./speech.js";

/** Pixels between the entry and its word, or the window's edge. */
const GAP = 8;

const meaning = byId("meaning");
/** @type {HTMLElement | null} */
let explained = null;

function hide() {
  explained = null;
  meaning.hidden = true;
}

/** Above the word, where a finger does not cover it, unless there is no room. @param {DOMRect} word */
function place(word) {
  const { offsetWidth: width, offsetHeight: height } = meaning;
  const centred = word.x + (word.width - width) / 2;
  const above = word.top - height - GAP;
  meaning.style.left = `${Math.max(GAP, Math.min(centred, innerWidth - width - GAP))}px`;
  meaning.style.top = `${above < GAP ? word.bottom + GAP : above}px`;
}

/** @param {HTMLElement | null} word */
function toggle(word) {
  if (!word || word === explained) return hide();
  const entry = byId(`term-${word.dataset.term}`);
  explained = word;
  meaning.replaceChildren(...entry.cloneNode(true).childNodes);
  meaning.hidden = false;
  say([Array.from(entry.children, (part) => part.textContent).join(": ")]);
  place(word.getBoundingClientRect());
}

/** Escape puts away the entry, and not the panel beneath it. @param {KeyboardEvent} event */
function press(event) {
  const word = ["Enter", " "].includes(event.key) ? closest(event, "[data-term]") : null;
  if (word || (explained && event.key === "Escape")) event.preventDefault();
  toggle(word);
}

export function listenToWords() {
  addEventListener("click", (event) => toggle(closest(event, "[data-term]")));
  addEventListener("keydown", press);
  // Safari sends no click for a tap on what is not a control, and a dragged card sends none.
  addEventListener("pointerup", (event) => closest(event, "[data-term], #meaning") || hide());
  for (const type of ["wheel", "touchmove", "resize", "close"]) {
    addEventListener(type, hide, { capture: true, passive: true });
  }
}
