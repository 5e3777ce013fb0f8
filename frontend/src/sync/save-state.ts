import { hasUnsent, type StoredGame } from "../store/game.ts";
import { isMine } from "../store/identity.ts";
import { gamesUnsaved } from "../store/storage-problems.ts";
import { failures, reachable } from "./loop.ts";

export type SaveState =
  "unplayed" | "saving" | "saved" | "offline" | "waiting" | "refused" | "unsaved";

/** Where a game's moves are safe, as far as this device knows. */
export function saveState(game: StoredGame): SaveState {
  if (game.log.length === 0) return "unplayed";
  const isFailing = game.key in failures.value;
  if (game.refused || (hasUnsent(game) && (!isMine(game) || isFailing || !reachable.value))) {
    return gamesUnsaved.value ? "unsaved" : game.refused ? "refused" : "waiting";
  }
  if (hasUnsent(game)) return "saving";
  if (!reachable.value) return "offline";
  return isFailing ? "waiting" : "saved";
}
