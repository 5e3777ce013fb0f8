import { answerTo, api, type Schemas } from "./api.ts";

/** A day's daily, or a deal. */
export type Contest = { day: string } | { variant: string; seed: string };

export function fetchLeaderboard(
  path: Contest,
  query: { page?: number; undo?: "any" | "none" } = {},
): Promise<Schemas["Leaderboard"]> {
  return answerTo(
    "day" in path
      ? api.GET("/api/v1/daily/{day}/leaderboard", { params: { path, query } })
      : api.GET("/api/v1/deals/{variant}/{seed}/leaderboard", { params: { path, query } }),
  );
}

export const leaderboardPage = (contest: Contest): string =>
  "day" in contest ? `/daily/${contest.day}` : `/deals/${contest.variant}/${contest.seed}`;

export const dayOf = (topic: string | null): string | undefined => topic?.split("daily.")[1];
