// Follows each hint alone through seeds 1 to N: npm run bench -- [N] [variant…]

import { readFileSync } from "node:fs";
import { Coach } from "../src/coach/coach.ts";
import { Network } from "../src/coach/network.ts";
import { type Hint, hint } from "../src/engine/hint.ts";
import { play } from "../src/engine/moves.ts";
import { isWon, opening, type Position } from "../src/engine/position.ts";
import { getVariant, type Variant } from "../src/engine/variants.ts";

const [count = "1000", ...variants] = process.argv.slice(2);

for (const variant of (variants.length > 0 ? variants : ["irmgard"]).map(getVariant)) {
  const weights = new Int8Array(readFileSync(`../games/coach/weights/${variant.id}.bin`));
  follow("the plain hint", variant, hint);
  follow("the coach's hint", variant, new Coach(new Network(weights)).hint);
}

function follow(name: string, variant: Variant, choose: (position: Position) => Hint): void {
  const times: number[] = [];
  let wins = 0;
  for (let seed = 1; seed <= Number(count); seed++) {
    let position = opening(variant, String(seed));
    for (;;) {
      const started = performance.now();
      const [move] = choose(position).moves;
      times.push(performance.now() - started);
      if (!move) break;
      position = play(position, move);
    }
    if (isWon(position)) wins++;
  }
  times.sort((a, b) => a - b);
  const at = (share: number) => times[Math.floor(share * (times.length - 1))].toFixed(1);
  console.log(
    `${variant.name}, ${name}: won ${wins} of ${count}; a hint takes ${at(0.5)} ms (median), ${at(0.99)} (p99), ${at(1)} (most)`,
  );
}
