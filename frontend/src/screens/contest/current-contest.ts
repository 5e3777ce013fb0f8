import { signal } from "@preact/signals";

/** The `topic` of the game being played, such as "race.<id>", or null outside a contest. */
export const currentContestKey = signal<string | null>(null);
