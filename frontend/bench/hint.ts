// Follows the hint alone through seeds 1 to N: npm run bench -- [N] [variant…]

import { hint } from "../src/engine/hint.ts";
import { play } from "../src/engine/moves.ts";
import { isWon, opening } from "../src/engine/position.ts";
import { getVariant } from "../src/engine/variants.ts";

const [count = "1000", ...variants] = process.argv.slice(2);

for (const variant of (variants.length > 0 ? variants : ["irmgard"]).map(getVariant)) {
  const times: number[] = [];
  let wins = 0;
  for (let seed = 1; seed <= Number(count); seed++) {
    let position = opening(variant, String(seed));
    for (;;) {
      const started = performance.now();
      const [move] = hint(position).moves;
      times.push(performance.now() - started);
      if (!move) break;
      position = play(position, move);
    }
    if (isWon(position)) wins++;
  }
  times.sort((a, b) => a - b);
  const at = (share: number) => times[Math.floor(share * (times.length - 1))].toFixed(1);
  console.log(
    `${variant.name}: won ${wins} of ${count}; a hint takes ${at(0.5)} ms (median), ${at(0.99)} (p99), ${at(1)} (most)`,
  );
}
