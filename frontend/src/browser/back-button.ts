// While a dialog is open the browser's history has one extra entry, so that Back closes the
// dialog and stays on the page. Closing it in any other way takes the entry off again.

const closers: (() => void)[] = [];
/** A reload may land on the extra entry. */
let onExtraEntry: boolean = history.state?.dialog === true;
/** Set during our own history.back(): the state and address to restore when it completes. */
let leaving: { state: object; address: string } | undefined;

function updateHistory(): void {
  if (leaving || onExtraEntry === closers.length > 0) return;
  if (onExtraEntry) {
    // The dialog may have started another game, whose address went into the extra entry.
    leaving = { state: { ...history.state, dialog: false }, address: location.href };
    history.back();
  } else {
    history.pushState({ ...history.state, dialog: true }, "");
    onExtraEntry = true;
  }
}

function arrived(): void {
  const wasOnExtraEntry = onExtraEntry;
  onExtraEntry = history.state?.dialog === true;
  if (leaving) {
    history.replaceState(leaving.state, "", leaving.address);
    leaving = undefined;
    onExtraEntry = false;
    updateHistory();
  } else if (wasOnExtraEntry && !onExtraEntry) closers.at(-1)?.();
}

addEventListener("popstate", arrived);
addEventListener("pageshow", (event) => {
  if (!event.persisted) return;
  // Leaving the page cancels a step back that was under way.
  leaving = undefined;
  arrived();
  queueMicrotask(updateHistory);
});
updateHistory();

/** Calls `close` on Back. Returns the function to call once the dialog has closed. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  // Deferred, so that a dialog that replaces another reuses its history entry.
  queueMicrotask(updateHistory);
  return () => {
    closers.splice(closers.indexOf(close), 1);
    queueMicrotask(updateHistory);
  };
}

/** A link in a dialog takes the extra entry's place, so that one Back returns to the page. */
export function followLinkInPlace(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>("a[href]");
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || link.target || link.hasAttribute("download") || elsewhere) return;
  if (!onExtraEntry || event.defaultPrevented) return;
  event.preventDefault();
  location.replace(link.href);
}
