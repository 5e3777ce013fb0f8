// A damaged log can hold well-formed but illegal moves. These functions cut it before the first.

import { play } from "../engine/moves.ts";
import { parseMove, UNDO } from "../engine/notation.ts";
import { banked, opening } from "../engine/position.ts";
import { objection } from "../engine/rules.ts";
import { getVariant } from "../engine/variants.ts";
import type { StoredGame } from "../store/game.ts";

/** How much of an open game's log can be played, and the most cards banked on the way. */
export function playable({ variant, seed, log }: StoredGame): {
  length: number;
  mostBanked: number;
} {
  const positions = [opening(getVariant(variant), seed as string)];
  let mostBanked = 0;
  for (const [length, entry] of log.entries()) {
    const position = positions[positions.length - 1];
    const move = entry === UNDO ? null : parseMove(entry);
    if (move ? objection(position, move) : positions.length === 1) {
      return { length, mostBanked };
    }
    if (move) positions.push(play(position, move));
    else positions.pop();
    mostBanked = Math.max(mostBanked, banked(positions[positions.length - 1]));
  }
  return { length: log.length, mostBanked };
}

/** The game with its log cut before the first illegal move. Sync may restore the rest. */
export function repaired(game: StoredGame): StoredGame {
  if (game.seed === null) return game;
  const { length, mostBanked } = playable(game);
  if (length === game.log.length) return game;
  const acked = game.acked && Math.min(game.acked, length);
  return { ...game, log: game.log.slice(0, length), mostBanked, acked, refused: null };
}
