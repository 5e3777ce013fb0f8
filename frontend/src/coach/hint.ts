// The engine's hint, with the coach choosing among its moves, as in games/coach/hint.py.

import { hint as engineHint, type Hint } from "../engine/hint.ts";
import { formatMove } from "../engine/notation.ts";
import { masked, type Position } from "../engine/position.ts";
import { candidates } from "../engine/purposes.ts";
import type { Network } from "./network.ts";
import { safeBank } from "./progress.ts";
import { type Limits, search } from "./search.ts";

const LIMITS: Limits = { width: 8, mostPositions: 1000, movesOf: candidates, dealsFreely: false };

/** Any of the engine's moves keeps the hint's promises, so only their order changes. */
export function hint(network: Network, actual: Position): Hint {
  const plain = engineHint(actual);
  if (plain.moves.length < 2) return plain;
  const position = masked(actual);
  const best = safeBank(position) ?? search(network, position, plain.moves, LIMITS).best?.line[0];
  if (!best) return plain;
  const others = plain.moves.filter((move) => formatMove(move) !== formatMove(best));
  return { ...plain, moves: [best, ...others] };
}
