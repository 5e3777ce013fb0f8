import { isAnswer, retryAfter } from "./http.ts";

const FIRST_WAIT_MS = 1000;

/** The wait after a failure. It doubles each time, and is never shorter than the server asked. */
export class Backoff {
  readonly #longestMs: number;
  readonly #retry: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #serverAsked = false;
  failures = 0;
  /** Whether the last failure was the server's answer, and not a request that got none. */
  wasAnswered = false;

  constructor(longestMs: number, retry: () => void) {
    this.#longestMs = longestMs;
    this.#retry = retry;
  }

  get isWaiting(): boolean {
    return this.#timer !== undefined;
  }

  fail(error: unknown): void {
    const askedMs = 1000 * retryAfter(error);
    const ownMs = Math.min(FIRST_WAIT_MS * 2 ** this.failures++, this.#longestMs);
    clearTimeout(this.#timer);
    this.#serverAsked = askedMs > 0;
    this.wasAnswered = isAnswer(error);
    // The jitter keeps every device from coming back at the same moment after an outage.
    const waitMs = Math.max(askedMs, ownMs) + Math.random() * 0.2 * ownMs;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.#retry();
    }, waitMs);
  }

  /** Ends the wait, unless it was the server that asked for it. */
  hurry(): void {
    if (this.#serverAsked) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
