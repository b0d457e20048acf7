// The service worker: offline play, and the offer of an update.
import { byId, root } from "./dom.js";

export async function goOffline() {
  const workers = navigator.serviceWorker;
  const firstVisit = !workers.controller;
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
