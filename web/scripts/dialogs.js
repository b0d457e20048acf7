// An open panel is one entry in the browser's history, so that Back closes it.
import { all, closest } from "./dom.js";

const dialogs = /** @type {HTMLDialogElement[]} */ (all("dialog"));
let leaving = false;

function keepHistory() {
  const open = dialogs.some((dialog) => dialog.open);
  if (leaving || open === (history.state === "panel")) return;
  if (open) history.pushState("panel", "");
  else {
    leaving = true;
    history.back();
  }
}

export function watchDialogs() {
  if (history.state === "panel") history.replaceState(null, "");
  const observer = new MutationObserver(keepHistory);
  for (const dialog of dialogs) {
    observer.observe(dialog, { attributeFilter: ["open"] });
    // Only a press on the backdrop has the dialog itself as its target.
    dialog.addEventListener("click", (event) => closest(event, ".sheet") || dialog.close());
  }
  keepHistory();
  addEventListener("popstate", () => {
    if (!leaving) dialogs.findLast((dialog) => dialog.open)?.close();
    leaving = false;
    keepHistory();
  });
}
