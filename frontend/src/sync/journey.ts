import { cachedResponse, fetchAndCache } from "../store/response-cache.ts";
import { api } from "./api.ts";
import { answerTo } from "./http.ts";

export const refreshStars = (): Promise<number[]> =>
  fetchAndCache("stars", async () =>
    (await answerTo(api.GET("/api/v1/journey"))).levels.map(({ stars }) => stars),
  );

export async function lastStars(): Promise<number[] | undefined> {
  const stars = await cachedResponse<number[]>("stars");
  return Array.isArray(stars) ? stars : undefined;
}
