// Taps, clicks and forms become commands. What needs no rule is answered on the spot.
import { all, closest, root } from "./dom.js";
import { listenToDrags } from "./drag.js";
import { answerShown, guardGestures } from "./gestures.js";
import { acknowledge, isPictured, phaseShown, pictureGone } from "./held.js";
import { holdTable } from "./screen.js";
import { copy, share } from "./sharing.js";
import { wakeSound } from "./sound.js";
import { hideToast, toast } from "./speech.js";

/** @typedef {(command: Record<string, unknown>) => Promise<void>} Send */

const MOVES = ["confirm", "look", "next-hand", "take-back", "finish", "continue"];
const CONTROLS = "[data-card], [data-bid], [data-action], [data-why], [data-copy], [data-share]";
let pointer = "mouse";

/** @param {HTMLElement} card @param {MouseEvent} event @param {Send} send */
function touchCard(card, event, send) {
  const phase = phaseShown();
  const wasLifted = "lifted" in card.dataset;
  // A key's click has a detail of 0, and the repeats of a double click 2 and up.
  const byFinger = event.detail > 0 && pointer !== "mouse";
  if (phase === "play") {
    if (event.detail > 1 && !byFinger) return;
    for (const other of all("[data-lifted]")) delete other.dataset.lifted;
    card.dataset.lifted = "";
    if (byFinger && !wasLifted) return;
    holdTable("wait");
  } else if (phase === "exchange") {
    card.ariaPressed = String(card.ariaPressed !== "true");
  } else return;
  send({ do: "card", card: card.dataset.card });
}

/** @param {HTMLElement} card @param {Send} send */
async function throwCard(card, send) {
  wakeSound();
  if (card.dataset.why) return toast(card.dataset.why);
  if (phaseShown() !== "play") return;
  hideToast();
  holdTable("wait");
  await send({ do: "card", card: card.dataset.card });
  await pictureGone();
}

/** @param {MouseEvent} event @param {Send} send */
async function click(event, send) {
  wakeSound();
  hideToast();
  const control = closest(event, CONTROLS);
  if (!control || phaseShown() === "loading") return;
  const { action, bid, card, why, reveal } = control.dataset;
  if (isPictured() && !why) acknowledge(control);
  if (why) toast(why);
  else if (card) touchCard(control, event, send);
  else if (bid) send({ do: "bid", bid });
  else if (action) {
    if (MOVES.includes(action)) holdTable("wait");
    await send({ ...control.dataset, do: action });
    answerShown();
    if (reveal) document.getElementById(reveal)?.scrollIntoView({ block: "start" });
  } else if (control.dataset.share) share(control);
  else copy(control);
}

/** @param {HTMLInputElement} input @param {Send} send */
async function importFile(input, send) {
  const [file] = input.files ?? [];
  if (!file) return;
  const text = file.size <= Number(input.dataset.limit) ? await file.text() : "";
  input.value = "";
  send({ do: "import", size: file.size, text });
}

/** @param {HTMLFormElement} form */
const fieldsOf = (form) => Object.fromEntries(new FormData(form));

/** @param {Send} send */
export function listen(send) {
  guardGestures();
  listenToDrags((card) => throwCard(card, send));
  addEventListener("pointerdown", (event) => {
    pointer = event.pointerType;
    delete root.dataset.keyboard;
    if (!closest(event, "#hand"))
      for (const card of all("[data-lifted]")) delete card.dataset.lifted;
  });
  addEventListener("click", (event) => click(event, send));
  addEventListener("input", ({ target }) => {
    const field = /** @type {HTMLInputElement} */ (target);
    const command = field.form?.dataset.change;
    if (field.form && command) send({ ...fieldsOf(field.form), do: command, changed: field.name });
  });
  addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.type === "file") importFile(target, send);
  });
  addEventListener("submit", async (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.dataset.submit) return;
    event.preventDefault();
    await send({ ...fieldsOf(form), do: form.dataset.submit });
    answerShown();
    all("[aria-invalid]", form)[0]?.focus();
  });
}
