// Moves carry the count of hints. A hint that no move has followed is reported by itself, since the
// next move may be made on another device.

import { effect, type ReadonlySignal } from "@preact/signals";
import { hasUnsent, type StoredGame } from "../store/game.ts";
import { isMine } from "../store/identity.ts";
import { api, gamePath } from "./api.ts";
import { reachable } from "./loop.ts";

/** A report that fails is tried again when the connection comes back, or goes with the next move. */
export function keepHintsReported(stored: ReadonlySignal<StoredGame>): () => void {
  let reported = 0;
  return effect(() => {
    const game = stored.value;
    const { id, hints, hintCounts } = game;
    // Sent before earlier moves, the count would be held against them.
    const isInStep = game.acked !== null && !hasUnsent(game) && isMine(game);
    if (!reachable.value) reported = 0;
    else if (isInStep && hints > Math.max(reported, hintCounts.at(-1) ?? 0)) {
      reported = hints;
      api
        .POST("/api/v1/games/{game_id}/hint", { ...gamePath(id), body: { hints } })
        .catch(() => {});
    }
  });
}
