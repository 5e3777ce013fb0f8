// Guests, accounts and sessions, as the `accounts` app has them.

import type { Schemas } from "../../../src/sync/api.ts";
import { randomId } from "../random.ts";
import type { Database, Player, ServerSession } from "./state.ts";

const SAME_VISIT_MS = 60_000;
const OLD_SESSION_LASTS_MS = 60_000;

/** A request's cookies. Handlers change them in place, and the changes go back with the answer. */
export interface Cookies {
  sessionid?: string;
  csrftoken?: string;
  visitor?: string;
  /** The account that has signed out on the device, perhaps while the server was away. */
  signed_out?: string;
}

export type GuestGames = "mine" | "not_mine";

const newToken = (): string => randomId().replaceAll("-", "");

function findSession(db: Database, cookies: Cookies): ServerSession | undefined {
  const session = db.sessions.get(cookies.sessionid ?? "");
  return session && Date.now() < session.expiresAt ? session : undefined;
}

export function findPlayer(db: Database, cookies: Cookies): Player | undefined {
  const player = db.players.get(findSession(db, cookies)?.player ?? "");
  return player?.mergedInto === null ? player : undefined;
}

export const findAccount = (db: Database, name: string): Player | undefined =>
  [...db.players.values()].find((player) => player.name === name);

export const mergedGuests = (db: Database, account: Player): string[] =>
  [...db.players.values()]
    .filter(({ mergedInto }) => mergedInto === account.id)
    .map(({ id }) => id);

export function me(db: Database, cookies: Cookies): Schemas["Me"] {
  cookies.csrftoken ??= newToken();
  const player = findPlayer(db, cookies);
  if (!player) {
    cookies.visitor ??= newToken();
    return { id: null, name: null, guest: true, merged: [] };
  }
  return {
    id: player.id,
    name: player.name,
    guest: !player.name,
    merged: mergedGuests(db, player),
    set_aside: findSession(db, cookies)?.setAside ?? null,
  };
}

/** Two first requests with one `visitor` cookie make one guest. */
export function makeGuest(db: Database, cookies: Cookies): Player {
  const visit = db.visits.get(cookies.visitor ?? "");
  let guest = visit && Date.now() - visit.at <= SAME_VISIT_MS && db.players.get(visit.guest);
  if (!guest || guest.mergedInto) {
    guest = addPlayer(db, null);
    if (cookies.visitor) db.visits.set(cookies.visitor, { guest: guest.id, at: Date.now() });
  }
  startSession(db, cookies, guest.id);
  return guest;
}

export function signUp(db: Database, cookies: Cookies, name: string): boolean {
  if (findAccount(db, name)) return false;
  if (!findPlayer(db, cookies)?.name) addPlayer(db, name);
  return signIn(db, cookies, name);
}

export function signIn(db: Database, cookies: Cookies, name: string, answer?: GuestGames): boolean {
  const [account, current] = [findAccount(db, name), findPlayer(db, cookies)];
  if (current?.name) return true;
  if (!account) return false;
  const setAside = answer === "not_mine" ? current?.id : undefined;
  if (current && !setAside) {
    current.mergedInto = account.id;
    for (const row of [...db.games.values(), ...db.attempts.values()]) {
      if (row.player === current.id) row.player = account.id;
    }
  }
  startSession(db, cookies, account.id, setAside);
  cookies.csrftoken = newToken();
  return true;
}

export function signOut(db: Database, cookies: Cookies): void {
  if (!findPlayer(db, cookies)?.name) return;
  // The cookie stays as it is, so it does not matter whether the answer arrives.
  const session = findSession(db, cookies) as ServerSession;
  if (session.setAside) Object.assign(session, { player: session.setAside, setAside: null });
  else db.sessions.delete(cookies.sessionid as string);
}

export function finishSigningOut(db: Database, cookies: Cookies): void {
  if (!cookies.signed_out) return;
  if (findPlayer(db, cookies)?.id === cookies.signed_out) signOut(db, cookies);
}

/** The cookie stays until then, in case a restore brings the old session back. */
export function forgetSignOutIfSignedIn(db: Database, cookies: Cookies): void {
  if (findPlayer(db, cookies)?.name) cookies.signed_out = undefined;
}

function addPlayer(db: Database, name: string | null): Player {
  const player = { id: randomId(), name, mergedInto: null };
  db.players.set(player.id, player);
  return player;
}

function startSession(db: Database, cookies: Cookies, player: string, setAside?: string): void {
  const old = findSession(db, cookies);
  if (old) old.expiresAt = Date.now() + OLD_SESSION_LASTS_MS;
  cookies.sessionid = newToken();
  const expiresAt = Number.POSITIVE_INFINITY;
  db.sessions.set(cookies.sessionid, { player, setAside: setAside ?? null, expiresAt });
}
