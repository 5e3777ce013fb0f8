// The solver sees only the moves that stand, but the table counts every entry, undos included.

import { UNDO } from "../../engine/notation.ts";

/** The table's number for the first position, and for the one after each move that stands. */
export function moveNumbers(log: readonly string[]): number[] {
  const numbers = [0];
  for (const [index, entry] of log.entries()) {
    if (entry === UNDO) numbers.pop();
    else numbers.push(index + 1);
  }
  return numbers;
}

/** The log that leads to a place in a line whose first `shared` moves are the player's own. */
export function logUpTo(
  log: readonly string[],
  line: string[],
  shared: number,
  place: number,
): string[] {
  const numbers = moveNumbers(log);
  const own = Math.min(place, shared);
  // The player's last position is as the table has it, after any closing undos.
  const length = own === numbers.length - 1 && own > 0 ? log.length : numbers[own];
  return [...log.slice(0, length), ...line.slice(own, place)];
}
