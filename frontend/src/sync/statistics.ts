import { cachedResponse, fetchAndCache } from "../store/response-cache.ts";
import { api, type Schemas, type VariantId } from "./api.ts";
import { answerTo } from "./http.ts";

export interface Figures {
  summary: Schemas["Statistics"];
  history: Schemas["History"];
}

export const fetchHistory = (variant: string, query: { page?: number }) =>
  answerTo(
    api.GET("/api/v1/me/games", { params: { query: { variant: variant as VariantId, ...query } } }),
  );

export const refreshStatistics = (variant: string): Promise<Figures> =>
  fetchAndCache(variant, async () => {
    const params = { query: { variant: variant as VariantId } };
    const [summary, history] = await Promise.all([
      answerTo(api.GET("/api/v1/me/stats", { params })),
      fetchHistory(variant, {}),
    ]);
    return { summary, history };
  });

const refreshing = new Map<string, { again: boolean }>();

/** Keeps the figures for offline use fresh. Many uploads at once share a few requests. */
export function refreshStatisticsSoon(variant: string): void {
  const running = refreshing.get(variant);
  if (running) {
    running.again = true;
    return;
  }
  const state = { again: false };
  refreshing.set(variant, state);
  void refreshStatistics(variant)
    .catch(() => {})
    .then(() => {
      refreshing.delete(variant);
      if (state.again) refreshStatisticsSoon(variant);
    });
}

export async function lastStatistics(variant: string): Promise<Figures | undefined> {
  const figures = await cachedResponse<Partial<Figures>>(variant);
  const lists = [figures?.summary?.recent, figures?.history?.results];
  return figures?.summary?.earlier && lists.every(Array.isArray) ? (figures as Figures) : undefined;
}

export const refreshAttendance = () =>
  fetchAndCache("attendance", () => answerTo(api.GET("/api/v1/me/attendance")));

export async function lastAttendance(): Promise<Schemas["Attendance"] | undefined> {
  const attendance = await cachedResponse<Schemas["Attendance"]>("attendance");
  return attendance?.today && Array.isArray(attendance.days) ? attendance : undefined;
}
