import { keepAnswer, lastAnswer } from "../store/answers.ts";
import { answerTo, api, type Schemas, type VariantId } from "./api.ts";

export interface Figures {
  summary: Schemas["Statistics"];
  history: Schemas["History"];
}

export const fetchHistory = (variant: string, query: { page?: number; seed?: string }) =>
  answerTo(
    api.GET("/api/v1/me/games", { params: { query: { variant: variant as VariantId, ...query } } }),
  );

export const refreshStatistics = (variant: string): Promise<Figures> =>
  keepAnswer(variant, async () => {
    const params = { query: { variant: variant as VariantId } };
    const [summary, history] = await Promise.all([
      answerTo(api.GET("/api/v1/me/stats", { params })),
      fetchHistory(variant, {}),
    ]);
    return { summary, history };
  });

export const lastStatistics = (variant: string) => lastAnswer<Figures>(variant);

export const refreshAttendance = () =>
  keepAnswer("attendance", () => answerTo(api.GET("/api/v1/me/attendance")));

export const lastAttendance = () => lastAnswer<Schemas["Attendance"]>("attendance");
