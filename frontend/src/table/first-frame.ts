// The frame that answers a gesture shows only the cards. All other work waits for it.

/** A page that is hidden draws no frames. */
const LONGEST_WAIT_MS = 100;

let waiting: (() => void)[] | undefined;

export function putCardsFirst(): void {
  if (waiting) return;
  const works: (() => void)[] = [];
  waiting = works;
  const release = () => {
    if (waiting !== works) return;
    waiting = undefined;
    // Each by itself, so that one that throws cannot cost a move its write.
    for (const work of works) queueMicrotask(work);
  };
  requestAnimationFrame(() => setTimeout(release));
  setTimeout(release, LONGEST_WAIT_MS);
}

/** Runs at once, unless a gesture has yet to be drawn. */
export function afterCards(work: () => void): void {
  if (waiting) waiting.push(work);
  else work();
}
