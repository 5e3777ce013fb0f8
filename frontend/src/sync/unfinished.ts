import { myGames } from "../store/games.ts";
import { identity } from "../store/identity.ts";
import { persistedSignal } from "../store/persisted-signal.ts";
import { api, type Schemas } from "./api.ts";
import { answerTo } from "./http.ts";

type Summary = Schemas["GameSummary"];

const declined = persistedSignal("declined-game", { id: "", seq: 0 });

/** The game that the player last moved in, if it is unfinished and this device does not have it. */
export async function unfinishedElsewhere(): Promise<Summary | undefined> {
  if (identity.value.id === null) return undefined;
  const { game } = await answerTo(api.GET("/api/v1/me/games/unfinished"));
  if (!game || (game.id === declined.value.id && game.seq === declined.value.seq)) return undefined;
  const isHere = (await myGames()).some(({ id, forkOf }) => [id, forkOf].includes(game.id));
  return isHere ? undefined : game;
}

/** It is offered again only if it is played on. */
export function declineGame({ id, seq }: Summary): void {
  declined.value = { id, seq };
}
