// Uploads unsent puzzles in the order in which they were made. Sending one twice is harmless.

import { effect, signal, untracked } from "@preact/signals";
import { identity } from "../store/identity.ts";
import { onVisible } from "../store/page-visibility.ts";
import {
  allUnsent,
  forgetUnsent,
  isOwn,
  keepUnsent,
  type Practice,
  type Unsent,
} from "../store/unsent-practice.ts";
import { api, type Schemas } from "./api.ts";
import { Backoff } from "./backoff.ts";
import { answerTo, isRefused } from "./http.ts";
import { withLock } from "./locks.ts";
import { asPlayer, knowPlayer, reachable, recheck } from "./loop.ts";

const LONGEST_WAIT_MS = 60_000;

/** What the server said of each attempt that this page sent, by its key. */
export const attemptResults = signal<Record<string, Schemas["AttemptResult"]>>({});
/** Goes up with each upload, so that figures can be fetched again. */
export const uploads = signal(0);

/** Pairs of an account and a guest whom it has not taken in. */
const refusedGuests = new Set<string>();
let backoff: Backoff | undefined;
let lastUpload = Promise.resolve();
let isWatching = false;

/** Stores it, and uploads it when that is possible. Returns its key. */
export function submit(practice: Practice): string {
  const { key } = keepUnsent(practice);
  if (isWatching) void uploadPractice();
  else keepPracticeUploaded();
  return key;
}

export function keepPracticeUploaded(): void {
  if (isWatching) return;
  isWatching = true;
  const hurry = () => {
    backoff?.hurry();
    void uploadPractice();
  };
  effect(() => {
    void identity.value;
    if (reachable.value) untracked(hurry);
  });
  onVisible(hurry);
}

/** Resolves when all has been sent, or a try has failed. It never rejects. */
export function uploadPractice(): Promise<void> {
  lastUpload = lastUpload.then(async () => {
    if (backoff?.isWaiting || !allUnsent().some(maySend)) return;
    try {
      await withLock("irmgard.practice", sendAll);
      backoff = undefined;
    } catch (error) {
      backoff ??= new Backoff(LONGEST_WAIT_MS, uploadPractice);
      backoff.fail(error);
    }
  });
  return lastUpload;
}

const pairOf = ({ owner }: Unsent) => `${identity.peek().id} ${owner.id}`;

/** Only the server knows whether a guest has been merged into the account, so it is asked once. */
const maySend = (unsent: Unsent): boolean =>
  isOwn(unsent) ||
  (unsent.owner.id !== null &&
    unsent.owner.name === null &&
    identity.peek().name !== null &&
    !refusedGuests.has(pairOf(unsent)));

async function sendAll(): Promise<void> {
  // On the first page after a sign-in, this device may still take the account for the guest.
  await knowPlayer();
  for (let unsent = allUnsent().find(maySend); unsent; unsent = allUnsent().find(maySend)) {
    try {
      await sendAsOwner(unsent);
    } catch (error) {
      if (isRefused(error, "other_player") && !isOwn(unsent)) {
        refusedGuests.add(pairOf(unsent));
        continue;
      }
      // Another player may have signed in, or the CSRF cookie may be missing.
      if (isRefused(error, "other_player", "forbidden")) void recheck();
      if (!isRefused(error, "not_found", "malformed", "too_large")) throw error;
    }
    forgetUnsent(unsent.key);
    uploads.value++;
  }
}

function sendAsOwner(unsent: Unsent): Promise<void> {
  const request = async () => {
    if (!maySend(unsent)) throw new Error("Somebody else has signed in meanwhile.");
    await send(unsent, unsent.owner.id ?? identity.peek().id);
  };
  return identity.peek().id === null ? asPlayer(request) : request();
}

async function send({ key, practice }: Unsent, owner: string | null): Promise<void> {
  if (practice.kind === "attempt") {
    const params = { path: { puzzle_id: practice.puzzle } };
    const body = { moves: practice.moves, owner };
    const result = await answerTo(
      api.POST("/api/v1/puzzles/{puzzle_id}/attempts", { params, body }),
    );
    attemptResults.value = { ...attemptResults.peek(), [key]: result };
  } else if (practice.kind === "rush") {
    await answerTo(api.POST("/api/v1/me/rushes", { body: { attempts: practice.attempts, owner } }));
  } else {
    const params = { path: { mistake_id: practice.mistake } };
    await answerTo(
      api.POST("/api/v1/me/mistakes/{mistake_id}/correction", { params, body: { owner } }),
    );
  }
}
