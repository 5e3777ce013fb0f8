// Decides when to talk to the server. Each game is a job of its own, with its own back-off.

import { signal } from "@preact/signals";
import { hasUnsent, type StoredGame } from "../store/game.ts";
import { allGames, readGame, unsentGames } from "../store/games.ts";
import { isMine } from "../store/identity.ts";
import { onVisible } from "../store/page-visibility.ts";
import { Backoff } from "./backoff.ts";
import { isAnswer, isRefused, Refused } from "./http.ts";
import { loadTransfers } from "./load-transfers.ts";
import { exclusively, withLock } from "./locks.ts";
import { mayHaveChangedPlayer, refreshIdentity } from "./owners.ts";

export { exclusively };

const LONGEST_SERVER_WAIT_MS = 15_000;
const LONGEST_JOB_WAIT_MS = 60_000;
/** How long a screen waits for syncing before it goes on without. */
const SYNC_TIMEOUT_MS = 5000;
const JOBS_AT_ONCE = 4;
/** The job that compares this device's games with the server's. Other jobs go by their game's key. */
const CHECK = "check";

/** Whether the last try reached the server. */
export const reachable = signal(true);

/** For each game that is waiting to be tried again, how many times in a row it has failed. */
export const failures = signal<Record<string, number>>({});

/** For each game key, a seq that the server is known to have reached. */
const serverSeqs = new Map<string, number>();
const jobs = new Map<string, Promise<void>>();
const backoffs = new Map<string, Backoff>();
let serverBackoff: Backoff | undefined;
let identityIsFresh = false;
let checkIsDue = true;
/** How many times the player or the network has come back. */
let comebacks = 0;
let queuedPass: Promise<void> | undefined;
let lastPass = Promise.resolve();

/** Uploads what is unsent. Resolves on success, failure or timeout, and never rejects. */
export function sync(): Promise<void> {
  serverBackoff?.hurry();
  return withTimeout(nextPass().then(untilIdle));
}

/** For when the session or the server's games may have changed. Failed games keep waiting. */
export function recheck(): Promise<void> {
  identityIsFresh = false;
  checkIsDue = true;
  return sync();
}

/** For when the player or the network has come back. */
export function resync(): Promise<void> {
  comebacks++;
  for (const [name, backoff] of backoffs) {
    backoff.hurry();
    // Leaving a page cancels its requests, which says nothing about the server.
    if (!backoff.wasAnswered) setBackoff(name, undefined);
  }
  return recheck();
}

/** Waits for the server to say who is playing, if this device may be wrong about that. */
export async function knowPlayer(): Promise<void> {
  if (await mayHaveChangedPlayer()) await withTimeout(nextPass());
}

/** For a request that makes a guest if there is none. It does not wait for uploads. */
export async function asPlayer<T>(request: () => Promise<T>): Promise<T> {
  // The pass brings the CSRF cookie, and the lock keeps two tabs from making two guests.
  serverBackoff?.hurry();
  await nextPass();
  const answer = await exclusively(request);
  identityIsFresh = false;
  await nextPass();
  return answer;
}

/** A game's id, once the server has all of it, even if that is no move at all. */
export async function uploadedId(key: string): Promise<string> {
  serverBackoff?.hurry();
  backoffs.get(key)?.hurry();
  await nextPass();
  await (jobs.get(key) ?? untilIdle());
  const game = await readGame(key);
  if (!game || hasUnsent(game)) throw new Error("The game could not be uploaded.");
  if (game.acked === null) await (await loadTransfers()).create(game);
  return game.id;
}

/** Fetches a game if the server's log has passed ours, or with no `seq`, in any case. */
export function catchUp(key: string, seq = Number.POSITIVE_INFINITY): void {
  noteServerSeq(key, seq);
  void sync();
}

export function startSyncing(): void {
  addEventListener("online", resync);
  addEventListener("offline", recheck);
  onVisible(resync);
  void sync();
}

function noteServerSeq(key: string, seq: number): void {
  serverSeqs.set(key, Math.max(seq, serverSeqs.get(key) ?? 0));
}

function nextPass(): Promise<void> {
  queuedPass ??= lastPass.then(() => {
    queuedPass = undefined;
    return pass();
  });
  lastPass = queuedPass;
  return queuedPass;
}

async function untilIdle(): Promise<void> {
  do {
    await Promise.all(jobs.values());
    await lastPass;
  } while (jobs.size > 0);
}

function withTimeout(work: Promise<void>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, SYNC_TIMEOUT_MS);
    void work.then(resolve).then(() => clearTimeout(timer));
  });
}

export const canUpload = (game: StoredGame): boolean =>
  isMine(game) && hasUnsent(game) && !game.refused;

async function pass(): Promise<void> {
  if (!identityIsFresh && !(await reachServer())) return;
  const unsent = (await unsentGames()).filter(canUpload).map(({ key }) => key);
  const due = new Set([...(checkIsDue ? [CHECK] : []), ...unsent, ...serverSeqs.keys()]);
  for (const name of backoffs.keys()) {
    // The job is no longer due, because another tab did it.
    if (!due.has(name) && !jobs.has(name)) setBackoff(name, undefined);
  }
  for (const name of due) {
    if (jobs.has(name) || backoffs.get(name)?.isWaiting) continue;
    // The game last touched is the one being played, and never waits for a turn.
    if (jobs.size < JOBS_AT_ONCE || name === unsent[0]) jobs.set(name, runJob(name));
  }
}

/**
 * Repeats work whose request got no answer, if there has been a comeback since it began. WebKit
 * reports a request that was cancelled by leaving the page only after Back has restored the page.
 */
async function retryIfInterrupted(work: () => Promise<void>): Promise<void> {
  const before = comebacks;
  try {
    await work();
  } catch (error) {
    if (comebacks === before || isAnswer(error)) throw error;
    await retryIfInterrupted(work);
  }
}

async function reachServer(): Promise<boolean> {
  if (serverBackoff?.isWaiting) return false;
  identityIsFresh = true;
  try {
    await retryIfInterrupted(() => exclusively(refreshIdentity));
  } catch (error) {
    identityIsFresh = false;
    checkIsDue = true;
    reachable.value = error instanceof Refused;
    serverBackoff ??= new Backoff(LONGEST_SERVER_WAIT_MS, nextPass);
    serverBackoff.fail(error);
    return false;
  }
  // After an outage, retry the failed games at once.
  if (serverBackoff) for (const backoff of backoffs.values()) backoff.hurry();
  serverBackoff = undefined;
  reachable.value = true;
  return true;
}

async function runJob(name: string): Promise<void> {
  try {
    await retryIfInterrupted(() => (name === CHECK ? checkGames() : syncGame(name)));
    setBackoff(name, undefined);
  } catch (error) {
    const backoff = backoffs.get(name) ?? new Backoff(LONGEST_JOB_WAIT_MS, nextPass);
    backoff.fail(error);
    setBackoff(name, backoff);
    // Fetching the identity again shows whether the whole server is down.
    if (!isRefused(error, "rate_limited")) identityIsFresh = false;
  }
  jobs.delete(name);
  await nextPass();
}

function setBackoff(name: string, backoff: Backoff | undefined): void {
  if (backoff) backoffs.set(name, backoff);
  else if (!backoffs.delete(name)) return;
  failures.value = Object.fromEntries([...backoffs].map(([key, { failures }]) => [key, failures]));
}

async function checkGames(): Promise<void> {
  checkIsDue = false;
  try {
    if ((await allGames()).every(({ acked }) => acked === null)) return;
    const { gamesOutOfStep } = await loadTransfers();
    for (const key of await gamesOutOfStep()) noteServerSeq(key, Number.POSITIVE_INFINITY);
  } catch (error) {
    checkIsDue = true;
    throw error;
  }
}

async function syncGame(key: string): Promise<void> {
  const seq = serverSeqs.get(key);
  serverSeqs.delete(key);
  try {
    const { upload } = await loadTransfers();
    await withLock(`irmgard.game.${key}`, () => upload(key, seq));
  } catch (error) {
    if (seq !== undefined) noteServerSeq(key, seq);
    throw error;
  }
}
