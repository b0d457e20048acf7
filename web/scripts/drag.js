// A card can be dragged to the table, or flicked at it. Let go short of that, it goes back.
import { byId, closest } from "./dom.js";
import { phaseShown } from "./held.js";
import { beat, faceOf } from "./motion.js";

/** Pixels that a press may wander and still be a tap or a click. */
const SLOP = 14;
/** A flick rises at least this many pixels, at this many a millisecond, until it is let go. */
const [FLICK, BRISK] = [28, 0.45];
/** The milliseconds over which that speed is measured. */
const LATELY = 100;

/** The card under a pointer, where the pointer has been, and what moves the card's face.
 * @type {{card: HTMLElement, path: PointerEvent[], pull?: Animation} | undefined} */
let held;
let dragged = false;

/** @param {PointerEvent} from @param {PointerEvent} to */
const moved = (from, to) => `translate(${to.x - from.x}px, ${to.y - from.y}px)`;

/** @param {PointerEvent} event */
function take(event) {
  if (!event.isPrimary) return;
  const card = phaseShown() === "play" ? closest(event, "[data-card]") : null;
  held = card && event.button === 0 ? { card, path: [event] } : undefined;
  dragged = false;
}

/** An animation, since a redrawn table would wipe a style. @param {PointerEvent} event */
function follow(event) {
  if (!held || !event.isPrimary) return;
  const [start] = held.path;
  held.path.push(event);
  if (!held.pull && Math.hypot(event.x - start.x, event.y - start.y) < SLOP) return;
  held.pull?.cancel();
  const frame = { transform: moved(start, event), rotate: "0deg", zIndex: 5 };
  held.pull = faceOf(held.card).animate([frame, frame], { fill: "forwards" });
}

/** @param {PointerEvent[]} path @param {PointerEvent} end */
function isThrown(path, end) {
  const rise = path[0].y - end.y;
  const recent = path.find((each) => end.timeStamp - each.timeStamp < LATELY) ?? end;
  const speed = (recent.y - end.y) / (end.timeStamp - recent.timeStamp);
  const clear = rise > 2 * FLICK && end.y < byId("hand").getBoundingClientRect().y;
  return clear || (rise > FLICK && speed > BRISK);
}

/** @param {(card: HTMLElement) => Promise<void>} play */
export function listenToDrags(play) {
  /** @param {PointerEvent} event */
  async function letGo(event) {
    if (!held || !event.isPrimary) return;
    const { card, path, pull } = held;
    held = undefined;
    if (!pull) return;
    dragged = true;
    if (event.type === "pointerup" && isThrown(path, event)) await play(card);
    pull.cancel();
    const back = [{ transform: moved(path[0], path[path.length - 1]), rotate: "0deg" }, {}];
    if (card.isConnected)
      faceOf(card).animate(back, { duration: 160 * beat(), easing: "ease-out" });
  }

  addEventListener("pointerdown", take);
  addEventListener("pointermove", follow);
  addEventListener("pointerup", letGo);
  addEventListener("pointercancel", letGo);
  // A mouse clicks at the end of a drag. A key's click has a detail of 0.
  addEventListener("click", (event) => dragged && event.detail && event.stopPropagation(), true);
}
