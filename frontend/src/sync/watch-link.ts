import type { StoredGame } from "../store/game.ts";
import { api, gamePath, type Schemas } from "./api.ts";
import { answerTo } from "./http.ts";
import { asPlayer, uploadedId } from "./loop.ts";

/** The link on which others watch this player, and the game that it shows. */
export type WatchLink = Schemas["WatchLink"];

const PATH = "/api/v1/me/watch";

export const fetchLink = (): Promise<WatchLink> => answerTo(api.GET(PATH));

export const endLink = (): Promise<WatchLink> => asPlayer(() => answerTo(api.DELETE(PATH)));

export async function startLink({ key }: StoredGame): Promise<WatchLink> {
  const game = await uploadedId(key);
  return { game, ...(await answerTo(api.POST("/api/v1/games/{game_id}/watch", gamePath(game)))) };
}

let latestMove: string | undefined;

/** The server ends the link instead if this game is sealed or the link is old. */
export async function moveLink({ key }: StoredGame): Promise<WatchLink> {
  latestMove = key;
  const game = await uploadedId(key);
  // The player may have dealt again while this game was being uploaded.
  return asPlayer(() =>
    key === latestMove ? answerTo(api.PUT(PATH, { body: { game } })) : fetchLink(),
  );
}
