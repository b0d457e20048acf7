// The service worker: offline play, and the offer of an update.
import { byId, root } from "./dom.js";
import { RUNTIME } from "./files.js";

/** A browser files the machine code that it makes under the response that it compiled. This gives
 * the kept copy what the running Python has earned, so that the next visit need not begin again. */
const keepMachineCode = () =>
  WebAssembly.compileStreaming(fetch(`${RUNTIME}pyodide.asm.wasm`)).catch(() => {});

export async function goOffline() {
  const workers = navigator.serviceWorker;
  const firstVisit = !workers.controller;
  if (firstVisit) workers.addEventListener("controllerchange", keepMachineCode, { once: true });
  const registration = await workers.register("service-worker.js", { updateViaCache: "none" });
  const show = () => {
    byId("update").hidden = !(registration.waiting && workers.controller);
    if (!registration.active) return;
    root.dataset.offline = "ready";
    byId("offline-ready").hidden = !firstVisit;
  };
  const watch = () =>
    (registration.installing ?? registration.waiting)?.addEventListener("statechange", show);
  show();
  watch();
  registration.addEventListener("updatefound", watch);
  byId("update").addEventListener("click", () => {
    if (!registration.waiting) return location.reload();
    workers.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take over");
  });
  // An installed game can stay open for weeks without a reload.
  const check = () => registration.update().catch(() => {});
  document.addEventListener("visibilitychange", () => document.hidden || check());
  if (!firstVisit) check();
}
