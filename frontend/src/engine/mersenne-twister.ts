// MT19937, seeded as Python seeds it. A library's would add a kilobyte to the first load.

const SIZE = 624;

/** Returns a function that gives the next 32 random bits. */
export function mersenneTwister(key: readonly number[]): () => number {
  const state = new Uint32Array(SIZE);
  const mixed = (index: number, factor: number) =>
    Math.imul(state[index - 1] ^ (state[index - 1] >>> 30), factor);
  state[0] = 19650218;
  for (let index = 1; index < SIZE; index++) state[index] = mixed(index, 1812433253) + index;

  let index = 1;
  const stir = (factor: number, added: number) => {
    state[index] = (state[index] ^ mixed(index, factor)) + added;
    if (++index < SIZE) return;
    state[0] = state[SIZE - 1];
    index = 1;
  };
  for (let n = 0; n < SIZE; n++) stir(1664525, key[n % key.length] + (n % key.length));
  for (let n = 1; n < SIZE; n++) stir(1566083941, -index);
  state[0] = 0x80000000;

  let drawn = 0;
  return () => {
    const at = drawn++ % SIZE;
    let bits = (state[at] & 0x80000000) | (state[(at + 1) % SIZE] & 0x7fffffff);
    bits = state[at] = state[(at + 397) % SIZE] ^ (bits >>> 1) ^ (bits & 1 ? 0x9908b0df : 0);
    bits ^= bits >>> 11;
    bits ^= (bits << 7) & 0x9d2c5680;
    bits ^= (bits << 15) & 0xefc60000;
    return (bits ^ (bits >>> 18)) >>> 0;
  };
}
