import { identity } from "../store/identity.ts";
import { api, gamePath, type Schemas } from "./api.ts";
import { answerTo } from "./http.ts";
import { asPlayer } from "./loop.ts";

export type Day = Schemas["Day"];
/** A game's result in its daily or race. */
export type ContestResult = NonNullable<Schemas["GameSummary"]["contest"]>;

/** Makes a stranger a guest first. Otherwise a lost answer would lose the guest's cookie with it,
 * and a second try would enter a second guest. */
export async function asKnownPlayer<T>(request: () => Promise<T>): Promise<T> {
  return asPlayer(async () => {
    if (identity.value.id === null) await answerTo(api.POST("/api/v1/me"));
    return request();
  });
}

export const fetchDay = (day: string): Promise<Day> =>
  answerTo(api.GET("/api/v1/daily/{day}", { params: { path: { day } } }));

export const fetchDailySummary = (day: string): Promise<Schemas["DailySummary"]> =>
  answerTo(api.GET("/api/v1/daily/{day}/summary", { params: { path: { day } } }));

export const startDaily = (): Promise<Schemas["Game"]> =>
  asKnownPlayer(() => answerTo(api.POST("/api/v1/daily/play")));

export const fetchContestResult = async (gameId: string): Promise<ContestResult | null> =>
  (await answerTo(api.GET("/api/v1/games/{game_id}", gamePath(gameId)))).contest;
