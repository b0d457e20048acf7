// Cards travel from where they were to where the new table puts them.
import { all, byId, instant, root } from "./dom.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const TIMING = { duration: 260, easing: "cubic-bezier(.2, .7, .2, 1)" };

/** The transform that puts one box's centre on another's. @param {DOMRect} from @param {DOMRect} to */
function shift(from, to) {
  const x = to.x + to.width / 2 - from.x - from.width / 2;
  const y = to.y + to.height / 2 - from.y - from.height / 2;
  return `translate(${x}px, ${y}px)`;
}

/** @param {string | undefined} seat */
const seatBox = (seat) => byId(`seat-${seat}`).getBoundingClientRect();

/** @param {HTMLElement} card */
const faceOf = (card) => /** @type {SVGElement} */ (card.firstElementChild);

/** @param {HTMLElement} card @param {DOMRect} box */
function gather(card, box) {
  const ghost = /** @type {SVGElement} */ (faceOf(card).cloneNode(true));
  ghost.classList.add("ghost");
  Object.assign(ghost.style, { left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px` });
  document.body.append(ghost);
  const away = { transform: `${shift(box, seatBox(card.dataset.to))} scale(.4)`, opacity: 0 };
  const flight = ghost.animate([{}, away], { ...TIMING, duration: 340, easing: "ease-in" });
  flight.onfinish = flight.oncancel = () => ghost.remove();
}

/** Runs a change to the table, and animates the cards that it moves. @param {() => void} change */
export function withMotion(change) {
  if (instant || calm.matches || root.dataset.motion === "reduced") return change();
  const before = new Map(
    all("[data-fly]").map((card) => [
      card.dataset.fly,
      { card, box: faceOf(card).getBoundingClientRect(), area: card.parentElement?.id },
    ]),
  );
  change();
  const cards = all("[data-fly]").map((card) => ({
    card,
    box: faceOf(card).getBoundingClientRect(),
  }));
  for (const [index, { card, box }] of cards.entries()) {
    const old = before.get(card.dataset.fly);
    const face = faceOf(card);
    before.delete(card.dataset.fly);
    if (old?.area === "trick" && card.dataset.from) continue;
    if (old) {
      const moved = old.area !== card.parentElement?.id || Math.abs(old.box.x - box.x) > 1;
      if (moved) face.animate([{ transform: shift(box, old.box) }, {}], TIMING);
    } else if (card.dataset.from) {
      const transform = `${shift(box, seatBox(card.dataset.from))} scale(.5)`;
      face.animate([{ transform, opacity: 0 }, { opacity: 1, offset: 0.4 }, {}], TIMING);
    } else {
      const dealt = { transform: "translateY(-24px)", opacity: 0 };
      face.animate([dealt, {}], { ...TIMING, delay: 18 * index, fill: "backwards" });
    }
  }
  for (const { card, box } of before.values()) if (card.dataset.to) gather(card, box);
}
