// Inlined in the page: what must happen before any other file has arrived, or if none does.
// main.js imports it too, since the page's policy blocks an inline script that a host has changed.
if (!document.documentElement.dataset.storage) {
  const root = document.documentElement;
  const stop = (/** @type {string} */ id) => {
    for (const each of document.querySelectorAll(".stop, #loading")) {
      each.toggleAttribute("hidden", each.id !== id);
    }
  };

  /** The installed build may be past mending, with a file evicted here and gone from the host. */
  const takeNewBuild = async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    if (!registration?.waiting) await registration?.update();
    const next = registration?.waiting ?? registration?.installing;
    if (!next) return;
    next.postMessage("take over");
    while (!["activated", "redundant"].includes(next.state)) {
      await new Promise((changed) => next.addEventListener("statechange", changed));
    }
  };

  /** The table can be seen a moment before the scripts listen, so they are given what they missed. */
  const keepInput = () => {
    /** @type {Event[]} */
    const missed = [];
    const keep = (/** @type {Event} */ event) => {
      if (!(/** @type {Element} */ (event.target).closest("dialog, [data-learn], #status")))
        missed.push(event);
    };
    const types = ["pointerdown", "mousedown", "pointerup", "click", "keydown"];
    for (const type of types) addEventListener(type, keep);
    addEventListener("listening", () => {
      for (const type of types) removeEventListener(type, keep);
      for (const event of missed) event.target?.dispatchEvent(event);
    });
  };

  const used = (/** @type {string} */ prefix) =>
    Object.keys(localStorage).some((key) => key.startsWith(prefix));

  /** Saves that a player had here before the build named them stay put, and the name leads there. */
  const savesPrefix = () => {
    const folder = `spades:${new URL(".", location.href).pathname}:`;
    if (!root.dataset.saves) return folder;
    const named = `spades:${root.dataset.saves}:`;
    let prefix = named;
    try {
      prefix = localStorage[`${named}at`] ?? (used(folder) && !used(named) ? folder : named);
      if (prefix !== named) localStorage[`${named}at`] = prefix;
    } catch {
      // Storage is blocked, or full.
    }
    return prefix;
  };

  const canRun = () => {
    // A module with nothing but the type of a function that returns a SIMD value.
    const simd = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);
    try {
      return new DecompressionStream("deflate-raw") && WebAssembly.validate(simd);
    } catch {
      return false;
    }
  };

  // Files, saves and the service worker all belong to the folder, so its address needs the slash.
  if (!/(\/|\/index|\.html?)$/i.test(location.pathname)) {
    history.replaceState(null, "", `${location.pathname}/${location.search}${location.hash}`);
    // Some hosts redirect to the address without it, and asking again would never end.
    const [visit] = performance.getEntriesByType("navigation");
    if (!(/** @type {PerformanceNavigationTiming} */ (visit).redirectCount)) location.reload();
  }
  root.dataset.storage = savesPrefix();

  try {
    if (location.hash || used(root.dataset.storage)) document.getElementById("newcomer")?.remove();
    const { build, table, looks, position } = JSON.parse(
      localStorage[`${root.dataset.storage}picture`],
    );
    const app = document.getElementById("app");
    if (app && build === root.dataset.build) {
      app.innerHTML = table;
      const { dataset } = /** @type {HTMLElement} */ (app.firstElementChild);
      Object.assign(dataset, { pictured: dataset.phase, phase: "loading" });
      Object.assign(root.dataset, looks, { position });
      keepInput();
    }
  } catch {
    // A first visit, or no storage: the empty table stays.
  }

  if (location.protocol === "file:") stop("from-disk");
  else if (!canRun()) stop("no-wasm");
  else {
    // A script that the host has added may fail as it likes.
    const isOurs = (/** @type {Event} */ { target }) =>
      target instanceof HTMLScriptElement && target.dataset.last;
    addEventListener("error", (event) => isOurs(event) && stop("failed"), true);
  }

  addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    if (target.closest("[data-page=reload]")) {
      stop("loading");
      Promise.allSettled([takeNewBuild()]).then(() => location.reload());
    }
    // With no picture to play on, the lesson can still be asked for. held.js finds this mark.
    if (target.closest("[data-action=tutorial]") && !("position" in root.dataset)) {
      document.querySelector("[data-phase=loading] #tutorial")?.setAttribute("aria-busy", "true");
    }
    const wanted = target.closest("[data-learn]")?.getAttribute("data-learn");
    if (typeof wanted !== "string") return;
    /** @type {HTMLDialogElement} */ (document.getElementById("learn")).showModal();
    const lesson = document.getElementById(wanted);
    for (const each of [lesson?.parentElement, lesson]) each?.setAttribute("open", "");
    lesson?.querySelector("summary")?.focus();
    lesson?.scrollIntoView();
  });
}
