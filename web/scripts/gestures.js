// One gesture does one thing: the rest of a double tap or click cannot press what the first put
// beneath it, or press the same button again. Keys are never held back.
import { all, closest } from "./dom.js";

const CONTROLS = "a, button, input, label, select, summary, textarea";
const PRESSED_ONCE = "button:not(.stepper *, [data-repeats]), summary";

/** A tap repeats the last if it is within this many milliseconds and pixels. */
const SOON = 400;
const NEAR = 32;
/** Nobody can act on what has been showing for fewer milliseconds than this. */
const GLIMPSE = 200;

/** @typedef {{x: number, y: number}} Point */
/** @param {Point} from @param {Point} to */
const apart = (from, to) => Math.hypot(from.x - to.x, from.y - to.y);

/** @param {Element} control @returns {Point} */
function centre(control) {
  const { x, y, width, height } = control.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

let touch = new PointerEvent("pointerdown");
let lastTouch = touch;
let repeatsUntil = 0;
let ignoring = false;
/** What the last press that counted was on. @type {Element} */
let pressed = document.body;
/** Where each control within reach then stood. @type {Map<Element, Point>} */
let places = new Map();

/** @param {MouseEvent} event @param {Element} control */
function isRepeat(event, control) {
  if (touch.pointerType === "mouse") return event.detail > 1;
  const moved = apart(touch, lastTouch);
  // Programs and screen readers move to a control's very centre, as a stray finger does not.
  const aimed = moved > 1 && apart(touch, centre(control)) < 1;
  return touch.timeStamp < repeatsUntil && moved < NEAR && !aimed;
}

/** @param {Element} control */
function takesRepeat(control) {
  // A first tap only lifts a card, so the hand can be played as fast as it closes up.
  if (control.matches("[data-card]") && pressed.matches("[data-card]")) return true;
  if (control === pressed) return !control.matches(PRESSED_ONCE);
  const place = places.get(control);
  return place !== undefined && apart(place, centre(control)) < 1;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A tap sends mousedown too, and that is what would focus a field or open a select.
 * @param {MouseEvent} event */
function judge(event) {
  const control = closest(event, CONTROLS) ?? /** @type {Element} */ (event.target);
  ignoring = isRepeat(event, control) && !takesRepeat(control);
  lastTouch = touch;
  repeatsUntil = event.timeStamp + SOON;
  if (ignoring) return swallow(event);
  pressed = control;
  const reachable = all(CONTROLS, closest(event, "dialog") ?? document);
  places = new Map(reachable.map((each) => [each, centre(each)]));
}

/** A slow answer draws the gesture out, since a second tap may already be on its way. */
export function answerShown() {
  repeatsUntil = Math.max(repeatsUntil, performance.now() + GLIMPSE);
}

export function guardGestures() {
  addEventListener("pointerdown", (event) => (touch = event), true);
  addEventListener("mousedown", judge, true);
  // A key's click has a detail of 0.
  addEventListener("click", (event) => ignoring && event.detail > 0 && swallow(event), true);
}
