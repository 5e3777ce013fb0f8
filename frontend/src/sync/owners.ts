// Decides who owns each stored game as players sign in and out on one device.

import { clearResponseCache } from "../store/clear-response-cache.ts";
import { hasUnsent, type StoredGame } from "../store/game.ts";
import { allGames, changeGame } from "../store/games.ts";
import { identity } from "../store/identity.ts";
import { persistedSignal } from "../store/persisted-signal.ts";
import type { Schemas } from "./api.ts";
import { fetchMe } from "./http.ts";

type Text = string | null;

/** What the server says of the player, as far as it decides whose the games are. */
type Player = Pick<Schemas["Me"], "id" | "name" | "merged">;

const NO_FORM = { sentAt: 0, guestGames: null as Text };

/** The sign-in form, once sent. Only the server's next answer shows whether it worked. */
const signInForm = persistedSignal("sign-in", NO_FORM);
/** Only a page that loaded after the form was sent can know that it has been dealt with. */
const formSentBeforeLoad = signInForm.peek().sentAt;

/** It differs from the present name on the first page after a sign-in. */
export const nameAtLoad = identity.peek().name;

export const departures = persistedSignal("departures", {
  /** Goes up whenever what open pages show belongs to somebody who has left. */
  count: 0,
  /** The account that last signed out here. */
  signedOut: null as Text,
  /** The account whose session ended without a sign-out, and who is probably still here. */
  expired: null as Text,
  /** The guest who comes back when the account signs out. */
  setAside: null as Text,
});

export function noteSignIn(guestGames: "mine" | "not_mine" | null): void {
  signInForm.value = { sentAt: Date.now(), guestGames };
}

/** Calls back in every tab once what it shows belongs to a player who has left. */
export function onPlayerLeft(listener: () => void): () => void {
  const { count } = departures.peek();
  return departures.subscribe((now) => now.count !== count && listener());
}

/** After a sign-in, or if local storage has lost the name that the games are stored under. */
export const mayHaveChangedPlayer = async (): Promise<boolean> =>
  signInForm.value.sentAt !== 0 ||
  (identity.value.id === null &&
    departures.value.count === 0 &&
    (await allGames()).some(({ owner }) => owner.id !== null));

/** Asks the server who is playing here, and hands the stored games over accordingly. */
export async function refreshIdentity(): Promise<void> {
  const { count } = departures.value;
  const before = identity.value;
  const { id, name, merged, set_aside: setAside = null } = await fetchMe();
  // A sign-out, or another tab's later answer, makes this answer stale.
  const isOld = () =>
    departures.value.count !== count || ![before.id, id].includes(identity.value.id);
  if (isOld()) return refreshIdentity();
  // A page that cannot store who is playing starts as a stranger each time, and is not that guest.
  const knowsGuest = setAside !== null && before.id !== null;
  const declined = name !== null && (knowsGuest || signInForm.value.guestGames === "not_mine");
  await handOverGames({ id, name, merged }, declined);
  if (isOld()) return refreshIdentity();

  const isSomebodyElse = before.id !== id && !merged.includes(before.id as string);
  const replacesAccount = before.name !== null && name !== null && name !== before.name;
  const hidesGuest = before.name === null && declined;
  const { signedOut, expired } = departures.value;
  // An expired account's table stays open, but only until another account signs in.
  const replacesExpired = name !== null && expired !== null && expired !== id;
  const hasLeft = replacesExpired || (isSomebodyElse && (replacesAccount || hidesGuest));
  const hasExpired = isSomebodyElse && before.name !== null && !hasLeft;
  if (id !== before.id || name !== before.name) identity.value = { id, name };
  departures.value = {
    count: count + Number(hasLeft),
    signedOut: signedOut === id ? null : signedOut,
    expired: name !== null ? null : hasExpired ? before.id : expired,
    setAside,
  };
  if (signInForm.value.sentAt === formSentBeforeLoad || id !== before.id)
    signInForm.value = NO_FORM;
  if (id !== before.id) await clearResponseCache();
}

/** `declined` says that the account does not want the guest's games. */
export async function handOverGames(player: Player, declined: boolean): Promise<void> {
  for (const game of await allGames()) {
    if (handOver(game, player, declined) === game) continue;
    await changeGame(game.key, (stored) => stored && handOver(stored, player, declined));
  }
}

/** What becomes of a game when this player is at the device. Undefined drops it. */
function handOver(
  game: StoredGame,
  { id, name, merged }: Player,
  declined: boolean,
): StoredGame | undefined {
  const { owner } = game;
  const isTheirs = owner.id !== null && (owner.id === id || merged.includes(owner.id));
  if (!isTheirs && owner.name !== null) {
    // A session that merely ended may mean a restore, and then these are the only copies.
    const hasLeft = owner.id === departures.value.signedOut || (name ?? owner.name) !== owner.name;
    return hasLeft && !hasUnsent(game) ? undefined : game;
  }
  const setAside = !isTheirs && name !== null && (declined || game.setAside);
  const isClaimed = !setAside && (isTheirs || owner.id === null);
  const isSame =
    setAside === game.setAside && (!isClaimed || (owner.id === id && owner.name === name));
  return isSame ? game : { ...game, setAside, owner: isClaimed ? { id, name } : owner };
}
