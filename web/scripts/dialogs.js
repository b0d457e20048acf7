// An open panel is one entry in the browser's history, so that Back closes it.
import { all, byId, root } from "./dom.js";
import { watchScrolling } from "./scrolling.js";
import { followPlayer } from "./speech.js";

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

/** A drag between the sheet and the backdrop also clicks the dialog, so both ends are checked.
 * @param {HTMLDialogElement} dialog */
function closeByBackdrop(dialog) {
  let onBackdrop = false;
  dialog.addEventListener("pointerdown", ({ target }) => (onBackdrop = target === dialog));
  dialog.addEventListener("pointerup", ({ target }) => (onBackdrop &&= target === dialog));
  dialog.addEventListener(
    "click",
    ({ target }) => onBackdrop && target === dialog && dialog.close(),
  );
}

/** Learn is written at build time, once with each word for a trick. */
function wordLearn() {
  const sheet = all("#learn .sheet")[0];
  const other = /** @type {HTMLTemplateElement} */ (byId("learn-books")).content;
  const versions = { tricks: sheet, books: all(".sheet", other)[0] };
  const show = () => {
    const wanted = root.dataset.words === "books" ? versions.books : versions.tricks;
    if (!wanted.isConnected) all("#learn .sheet")[0].replaceWith(wanted);
  };
  new MutationObserver(show).observe(root, { attributeFilter: ["data-words"] });
  show();
}

export function watchDialogs() {
  wordLearn();
  watchScrolling();
  const observer = new MutationObserver(() => {
    followPlayer();
    keepHistory();
  });
  for (const dialog of dialogs) {
    observer.observe(dialog, { attributeFilter: ["open"] });
    closeByBackdrop(dialog);
  }
  // A reload closes the panel, so this steps back off its entry.
  keepHistory();
  addEventListener("popstate", () => {
    const open = dialogs.findLast((dialog) => dialog.open);
    // Following a link comes here too, and it is for Python to say what that shows.
    if (open && location.hash) history.replaceState("panel", "");
    else if (!leaving) open?.close();
    leaving = false;
    keepHistory();
  });
}
