import { findChain } from "./hint-search.ts";
import { play } from "./moves.ts";
import { DEAL, type Move } from "./notation.ts";
import { outlook } from "./outlook.ts";
import { isWon, masked, type Position } from "./position.ts";
import { candidates, hasWayForward, purpose } from "./purposes.ts";
import { legalMoves } from "./rules.ts";

export interface Hint {
  /** Best first. Following the first never repeats a position. */
  readonly moves: readonly Move[];
  /** A complete search found no way forward. */
  readonly deadEnd: boolean;
  /** The hint is to deal, although moves that only rearrange cards remain. */
  readonly canRearrange: boolean;
}

const naming = (moves: Move[]): Hint => ({ moves, deadEnd: false, canRearrange: false });

export function hint(actual: Position): Hint {
  const position = masked(actual);
  if (isWon(position)) return naming([]);
  const useful = candidates(position);
  if (position.stock.length > 0) {
    if (useful.length > 0) return naming(bestFirst(position, useful));
    return { ...naming([DEAL]), canRearrange: legalMoves(position).length > 1 };
  }
  if (hasWayForward(position)) {
    // Skip a move that blocks the last forward move: the next hint would reverse it, and loop.
    const keepsWay = (move: Move) =>
      purpose(position, move) === "forward" || hasWayForward(play(position, move));
    return naming(bestFirst(position, useful.filter(keepsWay)));
  }
  const chain = findChain(position);
  if (typeof chain !== "string") return naming([chain]);
  if (useful.length > 0) return naming(bestFirst(position, useful));
  return { ...naming([]), deadEnd: chain === "exhausted" };
}

function bestFirst(position: Position, moves: Move[]): Move[] {
  if (moves.length === 1) return moves;
  return moves
    .map((move) => ({ move, value: outlook(play(position, move)) }))
    .sort((one, other) => other.value - one.value)
    .map(({ move }) => move);
}
