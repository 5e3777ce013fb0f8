// The coach's report on a game, the par line, and the accuracy over many reports.

import { cachedResponse, fetchAndCache } from "../store/response-cache.ts";
import { markAssisted } from "./analysis.ts";
import { api, gamePath, type Schemas, type VariantId } from "./api.ts";
import { answerTo } from "./http.ts";

export type Report = Schemas["Report"];
export type ReportedMove = Schemas["ReportedMove"];
export type AccuracyTrend = Schemas["AccuracyTrend"];

const PATH = "/api/v1/games/{game_id}/report";

export async function askCoach(id: string): Promise<Report> {
  const report = await answerTo(api.POST(PATH, gamePath(id)));
  await markAssisted(id, report.seq);
  return report;
}

export const readReport = (id: string): Promise<Report> => answerTo(api.GET(PATH, gamePath(id)));

/** The solver's shortest win of the game's deal, or no moves if it has none. */
export async function fetchPar(id: string): Promise<string[]> {
  const { seq, moves } = await answerTo(api.POST("/api/v1/games/{game_id}/par", gamePath(id)));
  await markAssisted(id, seq);
  return moves;
}

export function refreshAccuracy(variant: string): Promise<AccuracyTrend> {
  const params = { query: { variant: variant as VariantId } };
  const ask = () => answerTo(api.GET("/api/v1/me/accuracy", { params }));
  return fetchAndCache(`accuracy/${variant}`, ask);
}

export async function lastAccuracy(variant: string): Promise<AccuracyTrend | undefined> {
  const trend = await cachedResponse<AccuracyTrend>(`accuracy/${variant}`);
  return Array.isArray(trend?.games) ? trend : undefined;
}
