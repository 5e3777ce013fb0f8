import { type Card, RANKS } from "./cards.ts";
import { mersenneTwister } from "./mersenne-twister.ts";

/** PySolFC shuffles with Microsoft's generator below this seed, and with Python's from it on. */
export const FIRST_LONG_SEED = 32000n;

type Picker = (size: number) => number;

function microsoftPicker(seed: bigint): Picker {
  let state = Number(seed);
  return (size) => {
    state = (Math.imul(state, 214013) + 2531011) >>> 0;
    return ((state >>> 16) % 32768) % size;
  };
}

function pythonPicker(seed: bigint): Picker {
  const key: number[] = [];
  for (let rest = seed; rest > 0n; rest >>= 32n) key.push(Number(rest & 0xffffffffn));
  const next = mersenneTwister(key);
  return (size) => {
    const high = next() >>> 5;
    const low = next() >>> 6;
    return Math.floor(((high * 2 ** 26 + low) / 2 ** 53) * size);
  };
}

/** The 104 cards of a seed, in the order in which they are drawn. */
export function shuffledPack(seed: bigint): Card[] {
  const pack = [..."CSHDCSHD"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
  const pick = seed < FIRST_LONG_SEED ? microsoftPicker(seed) : pythonPicker(seed);
  for (let index = pack.length - 1; index > 0; index--) {
    const other = pick(index + 1);
    [pack[index], pack[other]] = [pack[other], pack[index]];
  }
  return pack.reverse();
}
