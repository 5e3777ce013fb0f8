// Converts between the table's selections and targets and the engine's moves.

import { play } from "../engine/moves.ts";
import type { Bank, Move, Shift } from "../engine/notation.ts";
import { outlook } from "../engine/outlook.ts";
import { masked, type Position, runLength } from "../engine/position.ts";
import { purpose } from "../engine/purposes.ts";
import { legalMoves } from "../engine/rules.ts";
import type { CardSelection, Target } from "../table/types.ts";

export const moveOf = ({ column, count }: CardSelection, target: Target): Move =>
  target === "bank"
    ? { kind: "bank", source: column }
    : { kind: "shift", source: column, target, count };

export const selectionOf = (move: Shift | Bank): CardSelection => ({
  column: move.source,
  count: move.kind === "shift" ? move.count : 1,
});

export const targetOf = (move: Shift | Bank): Target =>
  move.kind === "bank" ? "bank" : move.target;

export const movesFrom = (position: Position, column: number): (Shift | Bank)[] =>
  legalMoves(position).flatMap((move) =>
    move.kind !== "deal" && move.source === column ? move : [],
  );

export const targetsFor = (position: Position, selection: CardSelection): Target[] =>
  movesFrom(position, selection.column)
    .filter((move) => selectionOf(move).count === selection.count)
    .map(targetOf);

/** The part of a column's run that has somewhere to go, nearest in size to `count`. */
export function nearestSelection(
  position: Position,
  { column, count }: CardSelection,
): CardSelection | undefined {
  const wanted = Math.min(count, runLength(position.columns[column]));
  return movesFrom(position, column)
    .map(selectionOf)
    .sort((one, other) => Math.abs(one.count - wanted) - Math.abs(other.count - wanted))[0];
}

/** Where a tap sends cards that have at least one place to go. */
export function bestTarget(position: Position, selection: CardSelection): Target {
  const targets = targetsFor(position, selection);
  if (targets.includes("bank")) return "bank";
  const columns = targets as number[];
  // If no target makes progress, take the next to the right, so that repeated taps try each.
  if (columns.every((target) => purpose(position, moveOf(selection, target)) === "rearrange")) {
    return columns.find((target) => target > selection.column) ?? columns[0];
  }
  const cards = columns.filter((target) => position.columns[target].up.length > 0);
  if (cards.length < 2) return cards[0] ?? columns[0];
  const values = cards.map((target) => outlook(play(masked(position), moveOf(selection, target))));
  return cards[values.indexOf(Math.max(...values))];
}
