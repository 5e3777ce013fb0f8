import fc from "fast-check";
import { play } from "../src/engine/moves.ts";
import type { Move } from "../src/engine/notation.ts";
import { opening, type Position } from "../src/engine/position.ts";
import { legalMoves } from "../src/engine/rules.ts";
import { VARIANTS } from "../src/engine/variants.ts";

export interface RandomGame {
  seed: string;
  /** One more than there are moves. */
  positions: Position[];
  moves: Move[];
}

/** Checks a property of random play from random deals. Every run makes the same walks. */
export function forAllRandomGames(check: (walk: RandomGame) => void, numRuns = 100): void {
  const walks = fc.tuple(
    fc.constantFrom(...VARIANTS),
    fc.bigInt(1n, 10n ** 20n).map(String),
    fc.array(fc.nat(), { maxLength: 200, size: "max" }),
  );
  const property = fc.property(walks, ([variant, seed, dice]) => {
    const walk: RandomGame = { seed, positions: [opening(variant, seed)], moves: [] };
    for (const [index, roll] of dice.entries()) {
      const legal = legalMoves(walk.positions[index]);
      if (legal.length === 0) break;
      walk.moves.push(legal[roll % legal.length]);
      walk.positions.push(play(walk.positions[index], walk.moves[index]));
    }
    check(walk);
  });
  fc.assert(property, { seed: 1, numRuns });
}
