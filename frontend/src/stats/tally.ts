// Statistics as a fold over games. games/stats/tally.py is the twin of this file.

import type { components } from "../sync/schema.d.ts";

export type Tally = components["schemas"]["Tally"];
export type Outcome = components["schemas"]["Outcome"];

export const EMPTY_TALLY: Tally = {
  played: 0,
  won: 0,
  assisted_wins: 0,
  current_streak: 0,
  best_streak: 0,
  wins_without_undo: 0,
  fewest_moves: null,
  best_seconds: null,
  timed_wins: 0,
  total_seconds: 0,
};

/** Adds games in the order they were started. The latest may yet be won, so it is no loss. */
export function tally(start: Tally, outcomes: readonly Outcome[]): Tally {
  const total = { ...start };
  for (const outcome of outcomes) {
    total.played++;
    if (outcome.won_assisted && !outcome.won) total.assisted_wins++;
    if (outcome.won) addWin(total, outcome);
    else if (outcome !== outcomes.at(-1)) total.current_streak = 0;
  }
  return total;
}

function addWin(total: Tally, { moves, undos, seconds }: Outcome): void {
  total.won++;
  total.current_streak++;
  total.best_streak = Math.max(total.best_streak, total.current_streak);
  if (undos === 0) total.wins_without_undo++;
  total.fewest_moves = Math.min(moves, total.fewest_moves ?? moves);
  if (!seconds) return;
  total.best_seconds = Math.min(seconds, total.best_seconds ?? seconds);
  total.timed_wins++;
  total.total_seconds += seconds;
}
