import type { Deal } from "../../engine/deal.ts";
import { play } from "../../engine/moves.ts";
import { parseMove, UNDO } from "../../engine/notation.ts";
import { opening, type Position } from "../../engine/position.ts";

/** The first position, then the one after each entry of a log. */
export function positionsOf({ variant, seed }: Deal, log: readonly string[]): Position[] {
  const stack = [opening(variant, seed)];
  const latest = () => stack[stack.length - 1];
  const positions = [latest()];
  for (const entry of log) {
    if (entry === UNDO) stack.pop();
    else stack.push(play(latest(), parseMove(entry)));
    positions.push(latest());
  }
  return positions;
}
