// Which contest a game is in, and which page ranks it.

import type { StoredGame } from "../store/game.ts";

/** A day's daily, or a deal. */
export type LeaderboardId = { day: string } | { variant: string; seed: string };

export const leaderboardPage = (leaderboardId: LeaderboardId): string =>
  "day" in leaderboardId
    ? `/daily/${leaderboardId.day}`
    : `/deals/${leaderboardId.variant}/${leaderboardId.seed}`;

export const dayOf = (topic: string | null): string | undefined => topic?.split("daily.")[1];

export const raceOf = (topic: string | null): string | undefined => topic?.split("race.")[1];

/** The page that ranks a game: its race's, its daily's, or else its deal's. */
export function resultsPage(game: Pick<StoredGame, "variant" | "seed" | "topic">) {
  const [race, day] = [raceOf(game.topic), dayOf(game.topic)];
  if (race) return `/races/${race}`;
  return leaderboardPage(day ? { day } : { variant: game.variant, seed: game.seed as string });
}
