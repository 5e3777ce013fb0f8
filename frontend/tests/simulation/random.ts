// All chance within one run, so that the same steps always have the same result.

import { MersenneTwister19937, Random } from "random-js";

let source: Random;

export function restartRandom(): void {
  source = new Random(MersenneTwister19937.seed(1));
}

export const randomFraction = (): number => source.realZeroToOneExclusive();

export const randomId = (): string => source.uuid4();
