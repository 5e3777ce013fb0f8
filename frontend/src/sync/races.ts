import { t } from "@lingui/core/macro";
import { unsentGames } from "../store/games.ts";
import { api, type Schemas, type VariantId } from "./api.ts";
import { asKnownPlayer } from "./contests.ts";
import { answerTo, Refused } from "./http.ts";
import { asPlayer, canUpload, reachable, uploadedId } from "./loop.ts";
import { raceOf } from "./topics.ts";

export type Room = Schemas["Room"];
export type Racer = Schemas["Racer"];

const racePath = (id: string) => ({ params: { path: { race_id: id } } });

export const fetchRoom = (id: string): Promise<Room> =>
  answerTo(api.GET("/api/v1/races/{race_id}", racePath(id)));

/** The races that the player is waiting for or still running in. */
export const fetchMyRaces = () => answerTo(api.GET("/api/v1/me/races"));

export const openRoom = (variant: string, minutes: number, id?: string): Promise<Room> =>
  asKnownPlayer(() =>
    answerTo(api.POST("/api/v1/races", { body: { id, variant: variant as VariantId, minutes } })),
  );

export const openChallenge = (
  variant: string,
  minutes: number,
  days: number,
  id: string,
): Promise<Room> =>
  asKnownPlayer(() =>
    answerTo(
      api.POST("/api/v1/challenges", {
        body: { id, variant: variant as VariantId, minutes, days },
      }),
    ),
  );

export const raceNow = (variant: string, sprint: boolean): Promise<Room> =>
  asKnownPlayer(() =>
    answerTo(api.POST("/api/v1/races/now", { body: { variant: variant as VariantId, sprint } })),
  );

export const actInRoom = (id: string, action: "join" | "leave" | "start" | "rematch" | "end") =>
  (action === "join" ? asKnownPlayer : asPlayer)<Room>(() =>
    answerTo(api.POST(`/api/v1/races/{race_id}/${action}`, racePath(id))),
  );

/** Uploads the player's moves first, since those that arrive afterwards do not count. */
export async function giveUpRace(id: string): Promise<Room> {
  const findUnsent = async () =>
    (await unsentGames()).find((game) => raceOf(game.topic) === id && canUpload(game));
  const game = await findUnsent();
  try {
    if (game) await uploadedId(game.key);
  } catch (error) {
    if (!reachable.value) throw error;
    // Moves that the server has refused for good are not worth waiting for.
    if (await findUnsent()) {
      const detail = t`Your latest moves have not reached the server yet. Try again in a moment.`;
      throw new Refused({ code: "out_of_sync", detail });
    }
  }
  return actInRoom(id, "leave");
}

export const fetchRaceGame = (id: string): Promise<Schemas["Game"]> =>
  asPlayer(() => answerTo(api.POST("/api/v1/races/{race_id}/play", racePath(id))));
