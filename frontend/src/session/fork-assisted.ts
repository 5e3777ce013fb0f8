import { freshGame, type StoredGame, startsWith } from "../store/game.ts";
import { changeGame, myGames } from "../store/games.ts";
import { identity } from "../store/identity.ts";
import type { Schemas } from "../sync/api.ts";
import { exclusively } from "../sync/locks.ts";
import { playable } from "./repair-log.ts";

type Parent = Pick<Schemas["Game"], "id" | "fork_of" | "seed"> & { variant: string };

/** A new game that begins with these moves, taken from a review. Asking twice gives one game. */
export const forkAssisted = (parent: Parent, log: string[]): Promise<StoredGame> =>
  exclusively(async () => {
    const forkOf = parent.fork_of ?? parent.id;
    const same = (await myGames()).find(
      (game) =>
        game.forkOf === forkOf &&
        game.assistedFrom === 0 &&
        game.log.length === log.length &&
        startsWith(game.log, log),
    );
    if (same) return same;
    const fresh = { ...freshGame(parent.variant, parent.seed, identity.value), log };
    const game = { ...fresh, forkOf, assistedFrom: 0, mostBanked: playable(fresh).mostBanked };
    await changeGame(game.key, () => game);
    return game;
  });
