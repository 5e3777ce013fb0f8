import { signal } from "@preact/signals";

/** A newer version has been installed, and the next page load will use it. */
export const updateReady = signal(false);

export function keepUpToDate(): void {
  // Only secure origins have service workers.
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!workers) return;
  let { controller } = workers;
  workers.addEventListener("controllerchange", () => {
    updateReady.value ||= controller !== null && controller !== workers.controller;
    controller = workers.controller;
  });
  // The old version's chunks are gone once the new one has taken over.
  addEventListener("vite:preloadError", () => updateReady.value && location.reload());
  const check = () =>
    workers
      .register("/sw.js")
      .then((registration) => registration.update())
      .catch(() => {});
  // After the load, so that filling the cache does not compete with the first deal.
  addEventListener("load", check);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
}
