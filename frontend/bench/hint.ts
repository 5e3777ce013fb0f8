// Follows each hint alone through seeds 1 to N. benchmarks/hint.py runs it in a browser.

import { Coach } from "../src/coach/coach.ts";
import { Network } from "../src/coach/network.ts";
import { type Hint, hint } from "../src/engine/hint.ts";
import { play } from "../src/engine/moves.ts";
import { isWon, opening, type Position } from "../src/engine/position.ts";
import { getVariant, type Variant } from "../src/engine/variants.ts";

export function compare(id: string, weights: number[], count: number) {
  const coach = new Coach(new Network(Int8Array.from(weights)));
  return [hint, coach.hint].map((choose) => follow(getVariant(id), count, choose));
}

function follow(variant: Variant, count: number, choose: (position: Position) => Hint) {
  const times: number[] = [];
  let wins = 0;
  for (let seed = 1; seed <= count; seed++) {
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
  const at = (share: number) => times[Math.floor(share * (times.length - 1))];
  return { won: (100 * wins) / count, median: at(0.5), p99: at(0.99) };
}
