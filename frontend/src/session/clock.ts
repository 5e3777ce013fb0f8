import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { PACK_SIZE } from "../engine/cards.ts";
import { forgetClock, saveClock, savedClock } from "../store/clocks.ts";
import { isSealed, type StoredGame, startsWith } from "../store/game.ts";
import { onVisible, visible } from "../store/page-visibility.ts";

const SAVE_EVERY_MS = 1000;
/** Moves that arrive this soon after the table comes into view were made while it was away. */
const CATCHING_UP_MS = 2000;

/** Counts the seconds for which it runs. Changing the device's clock does not affect it. */
export class Stopwatch {
  #seconds: number;
  #since: number | null = null;

  constructor(seconds: number) {
    this.#seconds = seconds;
  }

  get seconds(): number {
    return this.#seconds + (this.#since === null ? 0 : (performance.now() - this.#since) / 1000);
  }

  set seconds(seconds: number) {
    this.#seconds += seconds - this.seconds;
  }

  run(running: boolean): void {
    this.#seconds = this.seconds;
    this.#since = running ? performance.now() : null;
  }
}

/**
 * A game's clock: its time at the last move, wherever that was made, plus the time since at this
 * table. So a table left open on another device or tab adds nothing.
 */
export class GameClock {
  readonly #game: ReadonlySignal<StoredGame>;
  readonly #stopwatch: Stopwatch;
  readonly #playerIsElsewhere = signal(false);
  readonly #closing = new AbortController();
  readonly #disposers: (() => void)[];
  #visibleSince = performance.now();

  constructor(game: ReadonlySignal<StoredGame>, paused: ReadonlySignal<boolean>) {
    this.#game = game;
    this.#stopwatch = new Stopwatch(savedClock(game.peek()));
    const running = computed(() => {
      const isInPlay = game.value.log.length > 0 && !isWon(game.value) && !isSealed(game.value);
      return isInPlay && visible.value && !paused.value && !this.#playerIsElsewhere.value;
    });
    this.#disposers = [
      effect(() => {
        this.#stopwatch.run(running.value);
        if (!running.value) return;
        const timer = setInterval(this.#save, SAVE_EVERY_MS);
        return () => {
          clearInterval(timer);
          this.#save();
        };
      }),
      onVisible(() => {
        this.#visibleSince = performance.now();
        this.#reach(savedClock(game.peek()));
        this.playerIsHere();
      }),
    ];
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(type, this.playerIsHere, { capture: true, signal: this.#closing.signal });
    }
  }

  get seconds(): number {
    const game = this.#game.peek();
    if (isWon(game)) return game.elapsed;
    return isSealed(game) ? contestClock(game) : this.#stopwatch.seconds;
  }

  playerIsHere = (): void => {
    // Another window of this browser may have been counting meanwhile.
    if (this.#playerIsElsewhere.peek()) this.#reach(savedClock(this.#game.peek()));
    this.#playerIsElsewhere.value = false;
  };

  /** Call just before the table takes in a game that has changed in the store. */
  takeIn(stored: StoredGame): void {
    const shown = this.#game.peek();
    const isCaughtUp = performance.now() - this.#visibleSince > CATCHING_UP_MS;
    if (stored.log.length === shown.log.length && startsWith(stored.log, shown.log)) {
      this.#reach(stored.elapsed);
      // A racer who gave up is not told when the race closed, so go on from the time shown.
      const hasOpened = isSealed(shown) && !isSealed(stored);
      if (hasOpened && isCaughtUp && visible.peek()) this.#reach(contestClock(shown));
      return;
    }
    if (isCaughtUp) this.#playerIsElsewhere.value = true;
    this.#stopwatch.seconds = savedClock(stored);
  }

  close(): void {
    this.#closing.abort();
    for (const dispose of this.#disposers) dispose();
  }

  #reach(seconds: number): void {
    if (seconds > this.#stopwatch.seconds) this.#stopwatch.seconds = seconds;
  }

  readonly #save = (): void => {
    const game = this.#game.peek();
    if (isWon(game)) forgetClock(game.key);
    else saveClock(game, this.#stopwatch.seconds);
  };
}

const isWon = (game: StoredGame): boolean => game.mostBanked === PACK_SIZE;

/** It runs from the start to the close, even if the player is away or has given up. */
function contestClock({ startedAt, contestSeconds, elapsed }: StoredGame): number {
  const sinceStart = (Date.now() - startedAt) / 1000;
  return Math.max(elapsed, Math.min(sinceStart, contestSeconds ?? sinceStart));
}
