// Decides when to talk to the server: one tab at a time, and again after a failure.

import { signal } from "@preact/signals";
import { PACK_SIZE } from "../engine/cards.ts";
import { hasUnsent } from "../store/game.ts";
import { readGame, unsentGames } from "../store/games.ts";
import { isMine } from "../store/identity.ts";
import { onVisible } from "../store/page-state.ts";
import { Refused } from "./api.ts";
import { withLock } from "./locks.ts";
import { refreshIdentity } from "./owners.ts";
import { refreshStatistics } from "./statistics.ts";
import { canUpload, create, pull, upload } from "./upload.ts";

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 15_000;

/** Whether the last try reached the server. */
export const reachable = signal(true);

/** For each game key, a seq that the server is known to have reached. */
const heard = new Map<string, number>();
let identityIsFresh = false;
let retryMs = FIRST_RETRY_MS;
let retryTimer: ReturnType<typeof setTimeout> | undefined;
let queued: Promise<void> | undefined;
let running: Promise<unknown> = Promise.resolve();

/** Runs alone among all tabs. Plain HTTP has no Web Locks, but there a repeat is still harmless. */
export function exclusively<T>(work: () => Promise<T>): Promise<T> {
  const turn = running.then(() => withLock("irmgard.sync", work));
  running = turn.catch(() => {});
  return turn as Promise<T>;
}

/** Uploads what is unsent. It resolves once a pass has ended, however that went. */
export function sync(): Promise<void> {
  queued ??= exclusively(async () => {
    queued = undefined;
    clearTimeout(retryTimer);
    try {
      await pass();
      reachable.value = true;
      retryMs = FIRST_RETRY_MS;
    } catch (error) {
      reachable.value = error instanceof Refused;
      identityIsFresh = false;
      retryTimer = setTimeout(sync, retryMs);
      retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
    }
  });
  return queued;
}

/** For when the session may have changed or the network come back. */
export function resync(): Promise<void> {
  identityIsFresh = false;
  return sync();
}

/** For a request that makes a guest if there is none. */
export async function asPlayer<T>(request: () => Promise<T>): Promise<T> {
  // The pass brings the CSRF cookie, and the lock keeps two tabs from making two guests.
  await sync();
  const answer = await exclusively(request);
  await resync();
  return answer;
}

/** A game's id, once the server has all of it, even if that is no move at all. */
export const uploadedId = (key: string): Promise<string> =>
  asPlayer(async () => {
    const game = await readGame(key);
    if (!game || hasUnsent(game)) throw new Error("The game could not be uploaded.");
    if (game.acked === null) await create(game);
    return game.id;
  });

/** Fetches a game if the server's log has passed ours. */
export function catchUp(key: string, seq = Number.POSITIVE_INFINITY): void {
  heard.set(key, Math.max(seq, heard.get(key) ?? 0));
  void sync();
}

export function startSyncing(): void {
  addEventListener("online", resync);
  addEventListener("offline", resync);
  onVisible(resync);
  void sync();
}

async function pass(): Promise<void> {
  if (!identityIsFresh) await refreshIdentity();
  identityIsFresh = true;
  for (const [key, seq] of heard) {
    const game = await readGame(key);
    if (game && isMine(game) && game.acked !== null && seq > game.acked) await pull(game);
    if (heard.get(key) === seq) heard.delete(key);
  }
  const counted = new Set<string>();
  let refusal: unknown;
  for (const game of (await unsentGames()).filter(canUpload)) {
    try {
      await upload(game.key);
    } catch (error) {
      // One game that the server turns away must not hold up the others.
      if (!(error instanceof Refused) || error.code !== "not_found") throw error;
      refusal = error;
    }
    if (!game.acked || game.mostBanked === PACK_SIZE) counted.add(game.variant);
  }
  for (const variant of counted) refreshStatistics(variant).catch(() => {});
  if (refusal) throw refusal;
}
