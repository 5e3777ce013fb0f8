// Time spent since a game's last move. It is in local storage, which a closing page can still write.

import type { StoredGame } from "./game.ts";

const nameFor = (key: string): string => `irmgard.clock.${key}`;

export const saveClock = ({ key, log }: StoredGame, seconds: number): void =>
  localStorage.setItem(nameFor(key), JSON.stringify({ seq: log.length, seconds }));

/** A reading taken before the last move is ignored, since that move carries its own time. */
export function savedClock({ key, log, elapsed }: StoredGame): number {
  const saved = JSON.parse(localStorage.getItem(nameFor(key)) ?? "null");
  return Math.max(elapsed, saved?.seq === log.length ? saved.seconds : 0);
}
