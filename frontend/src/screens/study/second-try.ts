// Judges the move that a player tries in place of a costly one.

import type { Coach } from "../../coach/coach.ts";
import { canTakeBack } from "../../coach/progress.ts";
import { play } from "../../engine/moves.ts";
import { type Move, parseMove } from "../../engine/notation.ts";
import type { Position } from "../../engine/position.ts";
import type { ReportedMove } from "../../sync/report.ts";

const ABOUT_AS_GOOD = 0.02;

export type TryResult =
  /** It reaches a position of the coach's line. */
  | "coachs_move"
  | "as_good"
  /** It costs nothing because it can be taken back, so the choice is still to be made. */
  | "undecided"
  | "same_move"
  | "costly"
  /** It is not the coach's move, and the coach is not there to judge another. */
  | "unjudged";

export interface CostlyChoice {
  /** The position before the costly move. */
  readonly start: Position;
  readonly reported: Pick<ReportedMove, "move" | "loss" | "better">;
}

export function judgeTry(
  { start, reported }: CostlyChoice,
  position: Position,
  move: Move,
  coach: Pick<Coach, "loss"> | undefined,
): TryResult {
  const after = play(position, move);
  const reaches = (line: readonly string[]) =>
    positionsAlong(start, line).some((each) => isSame(each, after));
  if (reaches([reported.move])) return "same_move";
  if (reaches(reported.better)) return "coachs_move";
  if (!coach) return "unjudged";
  const allowed = Math.min(ABOUT_AS_GOOD, reported.loss / 2);
  if (coach.loss(position, move).loss > allowed) return "costly";
  return canTakeBack(position, move) ? "undecided" : "as_good";
}

function positionsAlong(start: Position, line: readonly string[]): Position[] {
  let position = start;
  return line.map((move) => (position = play(position, parseMove(move))));
}

const isSame = (one: Position, other: Position): boolean =>
  JSON.stringify(one.columns) === JSON.stringify(other.columns);
