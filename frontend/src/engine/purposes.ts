import { fits } from "./cards.ts";
import type { Move } from "./notation.ts";
import { canBank, type Position } from "./position.ts";
import { legalMoves } from "./rules.ts";

/**
 * What a move achieves.
 * - forward: banks a card, turns one, or lifts a run off a card that it does not fit
 * - clear: puts a whole column onto a card, leaving a space
 * - uncover: shifts a run off a card that it fits, which can then be banked
 * - rearrange: any other shift; the only kind that is not useful
 */
export type Purpose = "forward" | "clear" | "uncover" | "rearrange" | "deal";

export function purpose(position: Position, move: Move): Purpose {
  if (move.kind !== "shift") return move.kind === "bank" ? "forward" : "deal";
  const { down, up } = position.columns[move.source];
  if (move.count === up.length) {
    if (down.length > 0) return "forward";
    return position.columns[move.target].up.length > 0 ? "clear" : "rearrange";
  }
  const beneath = up[up.length - move.count - 1];
  if (!fits(up[up.length - move.count], beneath)) return "forward";
  return canBank(position, beneath) ? "uncover" : "rearrange";
}

export const hasWayForward = (position: Position): boolean =>
  legalMoves(position).some((move) => purpose(position, move) === "forward");

/**
 * The useful moves, without any that could reverse each other. An available bank stays available
 * until a forward move is made, and only one run can uncover a given card, so these moves cannot
 * form a cycle.
 */
export function candidates(position: Position): Move[] {
  const moves = legalMoves(position);
  const bankAvailable = moves.some((move) => move.kind === "bank");
  return moves.filter((move) => {
    const aim = purpose(position, move);
    if (aim === "clear" && move.kind === "shift") {
      return !canBank(position, position.columns[move.target].up.at(-1));
    }
    return aim === "forward" || (aim === "uncover" && !bankAvailable);
  });
}

/** Equal for positions that differ only in the order of their columns. */
export const fingerprint = (position: Position): string =>
  position.columns
    .map(({ down, up }) => `${down.length}:${up.join("")}`)
    .sort()
    .join();
