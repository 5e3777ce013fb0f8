import { PACK_SIZE } from "../engine/cards.ts";
import { hasUnsent, type StoredGame } from "../store/game.ts";
import { myGames } from "../store/games.ts";
import { fetchRecord } from "./api.ts";
import { isRefused } from "./http.ts";
import { sync, uploadedId } from "./loop.ts";

type Known =
  "id" | "forkOf" | "variant" | "seed" | "topic" | "sealedUntil" | "log" | "assistedFrom";

export interface ReviewedGame extends Pick<StoredGame, Known> {
  /** It can still set a result, which a review would end. */
  readonly isAtStake: boolean;
  /** This is the device's copy, because the server's could not be had. */
  readonly isOffline: boolean;
}

const storedGame = async (id: string): Promise<StoredGame | undefined> =>
  (await myGames()).find((game) => game.id === id);

/**
 * The game's id once the server has all its moves. A question that came before them would make the
 * game assisted too early, and could cost it a win.
 */
export async function serverId({ id }: { id: string }): Promise<string> {
  const stored = await storedGame(id);
  const isBehind = stored && !stored.refused && (hasUnsent(stored) || stored.acked === null);
  return isBehind ? uploadedId(stored.key) : id;
}

export async function loadReviewed(id: string): Promise<ReviewedGame> {
  await sync();
  try {
    const { game, moves } = await fetchRecord(await serverId({ id }));
    return {
      ...game,
      forkOf: game.fork_of,
      sealedUntil: game.sealed_until,
      log: moves,
      assistedFrom: game.assisted_from,
      isAtStake: game.assisted_from === null && game.status !== "won",
      isOffline: false,
    };
  } catch (error) {
    const stored = isRefused(error) ? undefined : await storedGame(id);
    if (!stored) throw error;
    const isAtStake = stored.assistedFrom === null && stored.mostBanked < PACK_SIZE;
    return { ...stored, isAtStake, isOffline: true };
  }
}
