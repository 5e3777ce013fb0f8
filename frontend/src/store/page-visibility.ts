// Whether this page is on screen, in the background, or frozen by the browser.

import { computed, signal } from "@preact/signals";

const hidden = signal(document.hidden);

/**
 * True in the back-forward cache and in a frozen tab. No script runs there, so a transaction or
 * lock left open would block every other page of the site.
 */
export const frozen = signal(false);

export const visible = computed(() => !hidden.value && !frozen.value);

function update(isFrozen: boolean): void {
  hidden.value = document.hidden;
  frozen.value = isFrozen;
}

document.addEventListener("visibilitychange", () => update(frozen.peek()));
document.addEventListener("freeze", () => update(true));
document.addEventListener("resume", () => update(false));
addEventListener("pagehide", () => update(true));
addEventListener("pageshow", () => update(false));

/** Calls back each time the page returns to view, when it may have missed changes made elsewhere. */
export function onVisible(listener: () => void): () => void {
  let wasVisible = true;
  return visible.subscribe((isVisible) => {
    if (isVisible && !wasVisible) listener();
    wasVisible = isVisible;
  });
}
