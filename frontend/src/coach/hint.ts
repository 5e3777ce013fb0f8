// The engine's hint, with the coach choosing the first move, as in games/coach/hint.py.

import { hint as engineHint, type Hint } from "../engine/hint.ts";
import { formatMove, type Move } from "../engine/notation.ts";
import { canBank, masked, type Position } from "../engine/position.ts";
import { candidates, purpose } from "../engine/purposes.ts";
import { legalMoves } from "../engine/rules.ts";
import type { Network } from "./network.ts";
import { safeBank } from "./progress.ts";
import { type Limits, search } from "./search.ts";

const LIMITS: Limits = {
  width: 10,
  mostPositions: 1600,
  movesOf: (position) => [...candidates(position), ...furtherUncoverings(position)],
  dealsFreely: false,
};

export function hint(network: Network, actual: Position): Hint {
  const plain = engineHint(actual);
  const position = masked(actual);
  const allowed = [...plain.moves, ...furtherUncoverings(position)];
  if (allowed.length < 2) return plain;
  const best = safeBank(position) ?? search(network, position, allowed, LIMITS).best?.line[0];
  if (!best) return plain;
  const others = plain.moves.filter((move) => formatMove(move) !== formatMove(best));
  return { ...plain, moves: [best, ...others] };
}

/**
 * Those that `candidates` leaves out while a bank is available, though that bank may hurt. None
 * covers a card that can be banked, so each adds to the available banks, and hints cannot loop.
 */
function furtherUncoverings(position: Position): Move[] {
  const hasBank = position.columns.map(({ up }) => canBank(position, up.at(-1)));
  if (!hasBank.includes(true)) return [];
  return legalMoves(position).filter(
    (move) =>
      move.kind === "shift" && !hasBank[move.target] && purpose(position, move) === "uncover",
  );
}
