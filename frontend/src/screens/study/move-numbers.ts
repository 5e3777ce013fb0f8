// The solver skips undone moves, but the move counter includes them and the undos.

import { UNDO } from "../../engine/notation.ts";

/** The move counter at the start, and after each move that was not undone. */
export function moveNumbers(log: readonly string[]): number[] {
  const numbers = [0];
  for (const [index, entry] of log.entries()) {
    if (entry === UNDO) numbers.pop();
    else numbers.push(index + 1);
  }
  return numbers;
}

/** The log after `place` moves of `line`, whose first `shared` moves are the player's own. */
export function logUpTo(
  log: readonly string[],
  line: readonly string[],
  shared: number,
  place: number,
): string[] {
  const numbers = moveNumbers(log);
  const own = Math.min(place, shared);
  // At the player's last position, keep any trailing undos so that the count matches the game's.
  const length = own === numbers.length - 1 && own > 0 ? log.length : numbers[own];
  return [...log.slice(0, length), ...line.slice(own, place)];
}
