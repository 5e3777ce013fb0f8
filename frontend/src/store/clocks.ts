// Time spent since a game's last move. It is in local storage, which a closing page can still write.

import type { StoredGame } from "./game.ts";
import { readItem, removeItem, writeItem } from "./local-storage.ts";

const nameFor = (key: string): string => `irmgard.clock.${key}`;

export function saveClock(game: StoredGame, seconds: number): void {
  if (seconds > savedClock(game)) writeItem(nameFor(game.key), { seq: game.log.length, seconds });
}

/** A reading from before the last move is ignored, since that move carries its own time. */
export function savedClock({ key, log, elapsed }: StoredGame): number {
  const saved = readItem(nameFor(key), ({ seconds }) => Number.isFinite(seconds));
  return Math.max(elapsed, saved?.seq === log.length ? (saved.seconds as number) : 0);
}

export const forgetClock = (key: string): void => removeItem(nameFor(key));
