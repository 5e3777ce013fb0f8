import { api, type Schemas } from "./api.ts";
import { answerTo } from "./http.ts";
import type { paths } from "./schema.d.ts";
import type { LeaderboardId } from "./topics.ts";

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
