import type { Table } from "../../table/table.ts";

/** Until something has had the focus, it stays at the top of the page for screen readers. */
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
    // :focus-visible means that the player uses the keyboard, and needs the focus on a pile.
    if (root.matches(":focus-visible")) pileElements.columns[0].focus();
  }
  const changes = new MutationObserver(check);
  changes.observe(document.body, { childList: true, subtree: true });
  signal.addEventListener("abort", () => changes.disconnect());
  queueMicrotask(check);
}
