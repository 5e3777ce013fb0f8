import { play } from "./moves.ts";
import type { Move } from "./notation.ts";
import type { Position } from "./position.ts";
import { fingerprint, hasWayForward } from "./purposes.ts";
import { legalMoves } from "./rules.ts";

export const MAX_POSITIONS = 2000;

/** The first move of a shortest sequence that makes progress possible, or why none was found. */
export type Chain = Move | "exhausted" | "gave up";

/**
 * Searches breadth first, with the stock empty. Each depth is searched completely or not at all, so
 * the search from the next position in the chain also stays within MAX_POSITIONS.
 */
export function findChain(start: Position): Chain {
  const seen = new Set([fingerprint(start)]);
  let level: { position: Position; first?: Move }[] = [{ position: start }];
  while (level.length > 0) {
    const next: Required<(typeof level)[number]>[] = [];
    for (const { position, first } of level) {
      for (const move of legalMoves(position)) {
        const after = play(position, move);
        const key = fingerprint(after);
        if (seen.has(key)) continue;
        if (seen.add(key).size > MAX_POSITIONS) return "gave up";
        next.push({ position: after, first: first ?? move });
      }
    }
    const found = next.find(({ position }) => hasWayForward(position));
    if (found) return found.first;
    level = next;
  }
  return "exhausted";
}
