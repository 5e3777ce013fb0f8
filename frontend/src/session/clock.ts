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

  run(running: boolean): void {
    this.#seconds = this.seconds;
    this.#since = running ? performance.now() : null;
  }

  /** Takes in time that was spent in another tab or on another device. */
  reach(seconds: number): void {
    this.#seconds += Math.max(0, seconds - this.seconds);
  }
}
