import { FIRST_LONG_SEED } from "./shuffle.ts";
import type { Variant } from "./variants.ts";

export interface Deal {
  readonly variant: Variant;
  readonly seed: string;
}

/** New games draw from the short seeds, so that players meet on the leaderboards. */
export const randomSeed = (): string =>
  String(1 + Math.floor(Math.random() * (Number(FIRST_LONG_SEED) - 1)));
