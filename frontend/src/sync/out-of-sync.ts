// Finds the games that the server no longer has as this device left them, as after a restore.

import { countUndos, isAssisted, type StoredGame } from "../store/game.ts";
import { allGames, updateGame } from "../store/games.ts";
import { identity, isMine } from "../store/identity.ts";
import { isId } from "../store/ids.ts";
import { api, type Schemas } from "./api.ts";
import { answerTo } from "./http.ts";
import { isOrphaned } from "./left-games.ts";

const MAX_IDS = 500;

/** Their keys. Each must be fetched to learn what has happened to it. */
export async function gamesOutOfStep(): Promise<string[]> {
  const owner = identity.value;
  const games = (await allGames())
    .filter((game) => isMine(game) || (owner.id !== null && isOrphaned(game)))
    .filter(({ acked, refused }) => acked !== null && !refused)
    .slice(0, MAX_IDS);
  if (games.length === 0) return [];
  const body = { ids: games.map(({ id }) => id).filter(isId) };
  const { results } = await answerTo(api.POST("/api/v1/me/games/check", { body }));
  const onServer = new Map(results.map((state) => [state.id, state]));
  for (const { key } of games.filter((game) => isOrphaned(game) && onServer.has(game.id))) {
    // This player has kept it already, and full storage could not record that.
    if (identity.value === owner) await updateGame(key, (game) => ({ ...game, owner }));
  }
  return games
    .filter(
      (game) => (isMine(game) || onServer.has(game.id)) && !isInStep(game, onServer.get(game.id)),
    )
    .map(({ key }) => key);
}

function isInStep(game: StoredGame, state: Schemas["GameState"] | undefined): boolean {
  if (state?.seq !== game.acked) return false;
  // The clock and the undos tell apart two logs of one length, without sending either.
  const sameLog =
    state.undos === countUndos(game.log.slice(0, state.seq)) &&
    (game.ackedElapsed === null || game.ackedElapsed === state.elapsed);
  const sameHelp =
    state.assisted_from === null ? !isAssisted(game) : state.assisted_from === game.assistedFrom;
  return (
    state.hints <= game.hints &&
    sameLog &&
    sameHelp &&
    (state.fork_of ?? game.forkOf) === game.forkOf
  );
}
