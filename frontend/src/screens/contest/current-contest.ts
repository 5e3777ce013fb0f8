import { signal } from "@preact/signals";

/** The contest of the game on this page's table, if it has one. */
export const currentContestKey = signal<string | null>(null);
