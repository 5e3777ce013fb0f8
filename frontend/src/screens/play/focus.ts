import type { Table } from "../../table/table.ts";

/** Until then the focus is left at the top of the page, where a screen reader starts. */
let anythingWasFocused = false;
addEventListener("focusin", () => {
  anythingWasFocused = true;
});

/** Gives the table the focus whenever what had it has gone, such as a dialog or a notice. */
export function catchLostFocus({ root, pileElements }: Table, signal: AbortSignal): void {
  function check(): void {
    const lost = anythingWasFocused && document.activeElement === document.body;
    if (!lost || signal.aborted) return;
    root.focus({ preventScroll: true });
    // The browser says whether the player is using the keyboard, and so needs to see the focus.
    if (root.matches(":focus-visible")) pileElements.columns[0].focus();
  }
  const changes = new MutationObserver(check);
  changes.observe(document.body, { childList: true, subtree: true });
  signal.addEventListener("abort", () => changes.disconnect());
  queueMicrotask(check);
}
