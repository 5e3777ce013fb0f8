import { answerTo, api, type Schemas } from "./api.ts";

/** A day's daily, or a deal. */
export type LeaderboardId = { day: string } | { variant: string; seed: string };

export function fetchLeaderboard(
  path: LeaderboardId,
  query: { page?: number; undo?: "any" | "none"; among?: "following" } = {},
): Promise<Schemas["Leaderboard"]> {
  if ("day" in path) {
    return answerTo(api.GET("/api/v1/daily/{day}/leaderboard", { params: { path, query } }));
  }
  const params = { path: { ...path, variant: path.variant as Schemas["VariantEnum"] }, query };
  return answerTo(api.GET("/api/v1/deals/{variant}/{seed}/leaderboard", { params }));
}

export const leaderboardPage = (leaderboardId: LeaderboardId): string =>
  "day" in leaderboardId
    ? `/daily/${leaderboardId.day}`
    : `/deals/${leaderboardId.variant}/${leaderboardId.seed}`;

export const dayOf = (topic: string | null): string | undefined => topic?.split("daily.")[1];

export const raceOf = (topic: string | null): string | undefined => topic?.split("race.")[1];

/** Where a game stands against others: its race, its daily, or else its deal. */
export function resultsPage(game: { variant: string; seed: string | null; topic: string | null }) {
  const [race, day] = [raceOf(game.topic), dayOf(game.topic)];
  if (race) return `/races/${race}`;
  return leaderboardPage(day ? { day } : { variant: game.variant, seed: game.seed as string });
}
