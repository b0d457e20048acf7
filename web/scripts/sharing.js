// The ways in which a link leaves the page: the clipboard, the share sheet and a QR code.
import { all, byId } from "./dom.js";

/** @type {Promise<typeof import("./libraries.js")> | undefined} */
let libraries;

/** @param {string | undefined} id */
const field = (id) => /** @type {HTMLTextAreaElement} */ (byId(id ?? ""));

/** @param {HTMLElement} button */
export async function copy(button) {
  const source = field(button.dataset.copy);
  source.select();
  // Plain HTTP has no clipboard object, but still copies a selection.
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(source.value).then(
        () => true,
        () => false,
      )
    : document.execCommand("copy");
  button.textContent = (copied ? button.dataset.done : button.dataset.otherwise) ?? "";
}

/** Closing the sheet counts as a failure, and needs no answer. @param {HTMLElement} button */
export function share(button) {
  const { value } = field(button.dataset.share);
  navigator.share(/\s/.test(value) ? { text: value } : { url: value }).catch(() => {});
}

/** Adds what Python cannot draw. A redraw wipes it, so this follows each.
 * @param {HTMLElement} within */
export async function finishSharing(within) {
  for (const button of all("[data-share]", within)) button.hidden = !navigator.share;
  for (const canvas of /** @type {HTMLCanvasElement[]} */ (all("[data-qr]", within))) {
    libraries ??= import("./libraries.js");
    const { qrCode } = await libraries;
    qrCode(canvas.dataset.qr ?? "").toCanvas(canvas, { on: [0, 0, 0], off: [255, 255, 255] });
    canvas.style.imageRendering = "pixelated";
  }
}
