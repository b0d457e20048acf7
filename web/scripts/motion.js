// Cards travel from where they were to where the new table puts them.
import { all, byId, instant, root } from "./dom.js";

const EASING = "cubic-bezier(.2, .7, .2, 1)";
/** Milliseconds at the normal pace: a card's flight, a trick's, and between two cards of a deal. */
const [FLIGHT, GATHERING, DEALING] = [260, 340, 13];

root.toggleAttribute("data-instant", instant);

/** How the pace stretches every movement. It is 0 where there is to be none. */
export const beat = () => Number(getComputedStyle(root).getPropertyValue("--beat"));

/** From one box's centre to another's. @param {DOMRect} from @param {DOMRect} to */
const gap = (from, to) => [
  `${to.x + to.width / 2 - from.x - from.width / 2}px`,
  `${to.y + to.height / 2 - from.y - from.height / 2}px`,
];

/** @param {DOMRect} from @param {DOMRect} to */
const shift = (from, to) => `translate(${gap(from, to)})`;

/** @param {string | undefined} seat */
const seatBox = (seat) => all(`#seat-${seat} .figure`)[0].getBoundingClientRect();

/** @param {HTMLElement} card */
export const faceOf = (card) => /** @type {SVGElement} */ (card.firstElementChild);

/** Where the layout has a card, whatever is raising or moving its face. @param {HTMLElement} card */
function placeOf(card) {
  const { x, y } = card.getBoundingClientRect();
  return `${Math.round(x)} ${Math.round(y)}`;
}

/** A card that has left the page goes to whoever won it, or was passed it.
 * @param {HTMLElement} card @param {DOMRect} box @param {number} pace */
function gather(card, box, pace) {
  const ghost = /** @type {SVGElement} */ (faceOf(card).cloneNode(true));
  ghost.classList.add("ghost");
  Object.assign(ghost.style, { left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px` });
  document.body.append(ghost);
  const home = seatBox(card.dataset.to);
  const flight = ghost.animate(
    { transform: ["none", `${shift(box, home)} scale(.25)`], opacity: [1, 1, 0.3] },
    { duration: GATHERING * pace, easing: "ease-in-out" },
  );
  flight.onfinish = flight.oncancel = () => ghost.remove();
}

/** Python names the dealer until somebody bids. */
const freshCards = () => ({
  dealer: byId("table").dataset.dealtBy,
  cards: all("#hand [data-card]")
    .map((card) => card.dataset.card)
    .sort()
    .join(),
});

/** One at a time, clockwise from the dealer's left. @param {number} dealer @param {number} pace */
function deal(dealer, pace) {
  const deck = seatBox(String(dealer));
  const flights = [0, 1, 2, 3].flatMap((seat) =>
    all(seat ? `#seat-${seat} .fan i` : "#hand .face").map((card, round) => ({
      card,
      translate: gap(card.getBoundingClientRect(), deck).join(" "),
      scale: seat ? 1 : 0.25,
      delay: (4 * round + ((seat - dealer + 3) % 4)) * DEALING * pace,
    })),
  );
  for (const { card, translate, scale, delay } of flights) {
    const frames = [{ translate, scale, opacity: 0 }, { opacity: 1, offset: 0.1 }, {}];
    card.animate(frames, { duration: FLIGHT * pace, delay, easing: "ease-out", fill: "backwards" });
  }
}

/** Runs a change to the table, and animates the cards that it moves. @param {() => void} change */
export function withMotion(change) {
  const pace = beat();
  if (!pace) return change();
  const timing = { duration: FLIGHT * pace, easing: EASING };
  const last = freshCards();
  const before = new Map(
    all("[data-fly]").map((card) => [
      card.dataset.fly,
      { card, box: faceOf(card).getBoundingClientRect(), area: card.parentElement?.id },
    ]),
  );
  const places = new Map(all("#hand [data-fly]").map((card) => [card, placeOf(card)]));
  change();
  const next = freshCards();
  const redealt = last.cards && next.cards && last.cards !== next.cards;
  if (next.dealer && (!last.dealer || redealt)) return deal(Number(next.dealer), pace);
  const cards = all("[data-fly]").map((card) => ({
    card,
    box: faceOf(card).getBoundingClientRect(),
    stayed: places.get(card) === placeOf(card),
  }));
  for (const [index, { card, box, stayed }] of cards.entries()) {
    const old = before.get(card.dataset.fly);
    const face = faceOf(card);
    before.delete(card.dataset.fly);
    if (stayed || (old?.area === "trick" && card.dataset.from)) continue;
    if (old) {
      face.animate([{ transform: shift(box, old.box) }, {}], timing);
    } else if (card.dataset.from) {
      const transform = `${shift(box, seatBox(card.dataset.from))} scale(.3)`;
      face.animate([{ transform, opacity: 0 }, { opacity: 1, offset: 0.3 }, {}], timing);
    } else {
      const turned = { transform: "scaleX(0)" };
      face.animate([turned, {}], { ...timing, delay: 18 * pace * index, fill: "backwards" });
    }
  }
  for (const { card, box } of before.values()) if (card.dataset.to) gather(card, box, pace);
}
