import { visible } from "../store/page-visibility.ts";

/** Longer than most requests take. A tab that holds a lock for longer may be stuck. */
const STEAL_AFTER_MS = 4000;

/**
 * Keeps tabs from repeating each other's requests. Repeats are harmless, so work goes on unlocked
 * over plain HTTP, which has no Web Locks, and in a hidden page, which may be frozen at any moment.
 */
export async function withLock<T>(name: string, work: () => Promise<T>): Promise<T> {
  if (!navigator.locks || !visible.peek()) return work();
  const finished = new AbortController();
  const stopWatching = visible.subscribe((isVisible) => isVisible || finished.abort());
  try {
    await acquire(name, finished.signal);
    return await work();
  } finally {
    stopWatching();
    finished.abort();
  }
}

/** Resolves once the lock is held, or cannot be. It is held until `finished` aborts. */
function acquire(name: string, finished: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const waiting = new AbortController();
    const released = new Promise((release) => finished.addEventListener("abort", release));
    const proceed = () => {
      clearTimeout(timer);
      resolve();
      return released;
    };
    const timer = setTimeout(() => {
      waiting.abort();
      navigator.locks.request(name, { steal: true }, proceed).catch(proceed);
    }, STEAL_AFTER_MS);
    finished.addEventListener("abort", () => waiting.abort());
    navigator.locks.request(name, { signal: waiting.signal }, proceed).catch(proceed);
  });
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** For work that settles who is playing. It runs alone in this tab, and if it can, among all. */
export function exclusively<T>(work: () => Promise<T>): Promise<T> {
  const turn = lastTurn.then(() => withLock("irmgard.sync", work));
  lastTurn = turn.catch(() => {});
  return turn;
}
