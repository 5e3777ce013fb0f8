// Judges the move that a player tries in place of a costly one.

import type { Coach } from "../../coach/coach.ts";
import { canTakeBack } from "../../coach/progress.ts";
import { play, reveals, stepOf } from "../../engine/moves.ts";
import { type Move, parseMove } from "../../engine/notation.ts";
import type { Position } from "../../engine/position.ts";
import { objection } from "../../engine/rules.ts";
import type { ReportedMove } from "../../sync/report.ts";

const ABOUT_AS_GOOD = 0.02;

export type TryResult =
  /** It reaches a position of the coach's line. */
  | "coachs_move"
  | "as_good"
  /** It costs nothing, but it can be taken back, or the same mistake can still be made. */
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
  const isCoachs = reaches(reported.better);
  if (!coach) return isCoachs ? "coachs_move" : "unjudged";
  const allowed = Math.min(ABOUT_AS_GOOD, reported.loss / 2);
  if (!isCoachs && coach.loss(position, move).loss > allowed) return "costly";
  const mistake = parseMove(reported.move);
  const isStillOpen =
    !reveals(stepOf(position, move)) &&
    !objection(after, mistake) &&
    coach.loss(after, mistake).loss > reported.loss / 2;
  if (isStillOpen) return "undecided";
  return isCoachs ? "coachs_move" : canTakeBack(position, move) ? "undecided" : "as_good";
}

/** The coach's next move, if the position is on its line. */
export function nextBetterMove({ start, reported }: CostlyChoice, position: Position) {
  const index = [start, ...positionsAlong(start, reported.better)].findIndex((each) =>
    isSame(each, position),
  );
  return reported.better[index] === undefined ? undefined : parseMove(reported.better[index]);
}

function positionsAlong(start: Position, line: readonly string[]): Position[] {
  let position = start;
  return line.map((move) => (position = play(position, parseMove(move))));
}

const isSame = (one: Position, other: Position): boolean =>
  JSON.stringify(one.columns) === JSON.stringify(other.columns);
