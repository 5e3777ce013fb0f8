import { answerTo, api, type Schemas, type VariantId } from "./api.ts";
import { asKnownPlayer } from "./contests.ts";
import { asPlayer } from "./loop.ts";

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

export const actInRoom = (id: string, action: "join" | "leave" | "start" | "rematch") =>
  (action === "join" ? asKnownPlayer : asPlayer)<Room>(() =>
    answerTo(api.POST(`/api/v1/races/{race_id}/${action}`, racePath(id))),
  );

export const fetchRaceGame = (id: string): Promise<Schemas["Game"]> =>
  asPlayer(() => answerTo(api.POST("/api/v1/races/{race_id}/play", racePath(id))));
