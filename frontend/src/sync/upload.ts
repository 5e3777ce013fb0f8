// Brings one game level with the server. Callers hold the sync lock.

import { signal } from "@preact/signals";
import { summaryOf, wasHelped } from "../stats/local.ts";
import { hasUnsent, type StoredGame, underNewId } from "../store/game.ts";
import { readGame, updateGame } from "../store/games.ts";
import { isMine } from "../store/identity.ts";
import {
  answerTo,
  api,
  gamePath,
  isRefused,
  Refused,
  type Schemas,
  type VariantId,
} from "./api.ts";
import { refreshIdentity } from "./owners.ts";
import { acknowledged, type Meeting, nextBatch, reconcile } from "./reconcile.ts";
import type { LiveSocket } from "./socket.ts";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** The sockets of this tab, by game id. A game without one is sent over HTTP. */
export const sockets = new Map<string, LiveSocket>();

/** The last time that two devices turned out to have played one game differently. */
export const lastConflict = signal<{ key: string; meeting: Meeting } | null>(null);

export const canUpload = (game: StoredGame): boolean =>
  isMine(game) && hasUnsent(game) && !game.refused;

export async function upload(key: string): Promise<void> {
  for (let game = await readGame(key); game && canUpload(game); game = await readGame(key)) {
    try {
      await (game.acked === null ? create(game) : sendBatch(game, game.acked));
    } catch (error) {
      await recover(game, error);
    }
  }
}

export async function pull({ key, id }: StoredGame): Promise<void> {
  const record = await fetchRecord(id);
  let meeting = "agreed" as Meeting;
  await updateGame(key, (stored) => {
    const [game, how] = reconcile(stored, record);
    meeting = how;
    return game;
  });
  if (meeting !== "agreed") lastConflict.value = { key, meeting };
}

export const fetchRecord = (id: string): Promise<Schemas["GameRecord"]> =>
  answerTo(api.GET("/api/v1/games/{game_id}/record", gamePath(id)));

export async function create(game: StoredGame): Promise<void> {
  const age = Math.floor((Date.now() - game.startedAt) / 1000);
  const body = {
    id: game.id,
    variant: game.variant as VariantId,
    seed: game.seed,
    owner: game.owner.id,
    fork_of: game.forkOf,
    assisted: wasHelped(summaryOf(game)),
    age: Math.min(Math.max(age, 0), YEAR_SECONDS),
  };
  await answerTo(api.POST("/api/v1/games", { body }));
  if (game.owner.id === null) await refreshIdentity();
  await updateGame(game.key, (stored) => ({ ...stored, acked: 0 }));
  // Asked only now, since some browsers put the question to the player.
  void navigator.storage?.persist?.();
}

async function sendBatch(game: StoredGame, seq: number): Promise<void> {
  const moves = nextBatch(game);
  const answer = await send(game.id, { seq, moves, elapsed: Math.min(game.elapsed, YEAR_SECONDS) });
  // A longer log means that this was a retry, and that another device has played on since.
  if (answer.seq > seq + moves.length) return pull(game);
  await updateGame(game.key, (stored) => acknowledged(stored, answer));
}

async function send(id: string, body: Schemas["Moves"]): Promise<Schemas["Game"]> {
  const answer: unknown = await sockets.get(id)?.ask({ type: "moves", ...body });
  if (!answer)
    return answerTo(api.POST("/api/v1/games/{game_id}/moves", { ...gamePath(id), body }));
  if (Object.hasOwn(answer, "ack")) return answer as Schemas["Game"];
  throw new Refused(answer as Schemas["Error"]);
}

async function recover(game: StoredGame, error: unknown): Promise<void> {
  const { key } = game;
  if (isRefused(error, "out_of_sync")) {
    await pull(game);
  } else if (isRefused(error, "id_taken")) {
    await updateGame(key, underNewId);
  } else if (isRefused(error, "illegal_move", "game_full", "past_reveal", "bad_seed")) {
    await updateGame(key, (stored) => ({ ...stored, refused: error.message }));
  } else if (isRefused(error, "not_found") && game.seed !== null) {
    await refreshIdentity();
    // If it is still ours then the server has lost it, as after restoring a backup.
    await updateGame(key, (stored) => (isMine(stored) ? { ...stored, acked: null } : stored));
  } else {
    throw error;
  }
}
