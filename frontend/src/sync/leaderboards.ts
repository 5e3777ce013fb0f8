import type { StoredGame } from "../store/game.ts";
import { answerTo, api, type Schemas } from "./api.ts";
import type { paths } from "./schema.d.ts";

/** A day's daily, or a deal. */
export type LeaderboardId = { day: string } | { variant: string; seed: string };

export function fetchLeaderboard(
  path: LeaderboardId,
  query: paths["/api/v1/daily/{day}/leaderboard"]["get"]["parameters"]["query"] = {},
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

/** The page that ranks a game: its race's, its daily's, or else its deal's. */
export function resultsPage(game: Pick<StoredGame, "variant" | "seed" | "topic">) {
  const [race, day] = [raceOf(game.topic), dayOf(game.topic)];
  if (race) return `/races/${race}`;
  return leaderboardPage(day ? { day } : { variant: game.variant, seed: game.seed as string });
}
