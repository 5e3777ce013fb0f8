// What becomes of stored games whose owner has gone, or whose id is taken.

import { clearResponseCache } from "../store/clear-response-cache.ts";
import { hasUnsent, isSealed, type StoredGame, underNewId } from "../store/game.ts";
import { allGames, changeGame, updateGame } from "../store/games.ts";
import { identity, isMine, STRANGER } from "../store/identity.ts";
import { departures, handOverGames } from "./owners.ts";

/** Signs out on this device. It needs no server. */
export async function forgetIdentity(accountId: string | null): Promise<void> {
  const { count, setAside } = departures.value;
  const next = { ...STRANGER, id: setAside };
  identity.value = next;
  departures.value = { count: count + 1, signedOut: accountId, expired: null, setAside: null };
  await handOverGames({ ...next, merged: [] }, false);
  await clearResponseCache();
}

/** Erases the games of players whom the server has deleted, unsent moves and all. */
export async function forgetDeleted(ids: readonly string[]): Promise<void> {
  const games = (await allGames()).filter(({ owner }) => ids.includes(owner.id as string));
  for (const { key } of games) await changeGame(key, () => undefined);
  const { count } = departures.value;
  if (games.length > 0) departures.value = { ...departures.value, count: count + 1 };
}

/** Whether signing in should ask whose games these are. */
export const holdsGuestGames = async (): Promise<boolean> =>
  (await allGames()).some(
    (game) => isMine(game) && game.owner.name === null && game.log.length > 0,
  );

/** Unsent games of an account whose session has ended, which wait for it to sign in again. */
export const isWaitingForOwner = (game: StoredGame): boolean =>
  !isMine(game) && game.owner.id === departures.value.expired && hasUnsent(game);

/** Games of a guest whose cookie is gone, or of an account that was lost and signed up again. */
export const isOrphaned = (game: StoredGame): boolean =>
  !isMine(game) &&
  !game.setAside &&
  [null, identity.value.name].includes(game.owner.name) &&
  game.log.length > 0 &&
  !isSealed(game);

export async function resolveOrphaned(keep: boolean): Promise<void> {
  for (const game of (await allGames()).filter(isOrphaned)) {
    // Their old ids may be taken. If so the upload finds out, and gives them new ones.
    const adopted = { owner: identity.value, acked: null, topic: null, contest: null };
    await changeGame(game.key, (stored) => {
      if (!stored || !isOrphaned(stored)) return stored;
      return keep ? { ...stored, ...adopted } : undefined;
    });
  }
}

/** For a game whose id the server holds for somebody else. Its forks stay its forks. */
export async function giveNewId({ key, id }: StoredGame): Promise<void> {
  const renamed = await updateGame(key, (game) => (game.id === id ? underNewId(game) : game));
  for (const fork of (await allGames()).filter(({ forkOf }) => forkOf === id)) {
    await updateGame(fork.key, (game) => ({ ...game, forkOf: renamed?.id ?? null }));
  }
}
