// Uploads one game's moves, and fetches any that it lacks. Every step can safely be repeated, by this tab or another.

import { PACK_SIZE } from "../engine/cards.ts";
import { hasUnsent, isAssisted, isSealed, type StoredGame } from "../store/game.ts";
import { readGame, updateGame } from "../store/games.ts";
import { identity, isMine } from "../store/identity.ts";
import { api, fetchRecord, gamePath, type Schemas, type VariantId } from "./api.ts";
import { answerTo, isRefused, Refused } from "./http.ts";
import { giveNewId } from "./left-games.ts";
import { exclusively } from "./locks.ts";
import { sockets } from "./open-sockets.ts";
import { refreshIdentity } from "./owners.ts";
import { acknowledged, nextBatch, reconcile, showsSameCards } from "./reconcile.ts";
import { refreshStatisticsSoon } from "./statistics.ts";

const YEAR_SECONDS = 365 * 24 * 60 * 60;
const ALWAYS = Number.POSITIVE_INFINITY;
const FINAL_REFUSALS = ["illegal_move", "game_full", "past_reveal", "bad_seed"];

/** First fetches the game, if `serverSeq` is past what has been acknowledged. */
export async function upload(key: string, serverSeq = 0): Promise<void> {
  // Each refusal gets one repair. If it comes again the caller must wait, so nothing can loop.
  const repaired = new Set<string>();
  for (let game = await readGame(key); game && isMine(game); game = await readGame(key)) {
    const mustPull = game.acked !== null && serverSeq > game.acked;
    if (game.refused || !(mustPull || hasUnsent(game))) return;
    serverSeq = 0;
    try {
      if (mustPull) await pull(game);
      else await (game.acked === null ? create(game) : sendBatch(game, game.acked));
    } catch (error) {
      if (!isRefused(error, "not_found", "id_taken", "out_of_sync", ...FINAL_REFUSALS)) throw error;
      if (!repaired.has(error.code)) {
        repaired.add(error.code);
        await repair(game, error);
        serverSeq = ALWAYS;
      } else if (FINAL_REFUSALS.includes(error.code)) {
        await updateSame(game, (stored) => ({ ...stored, refused: error.message }));
      } else {
        throw error;
      }
    }
  }
}

export async function create(game: StoredGame): Promise<void> {
  if (game.owner.id === null) await createAsStranger(game);
  else await register(game);
  // Not asked at start-up, since Firefox shows the player a permission prompt.
  navigator.storage?.persist?.().catch(() => {});
}

/** Changes a game unless another tab has given it a new id since it was read. */
const updateSame = ({ key, id }: StoredGame, change: (stored: StoredGame) => StoredGame) =>
  updateGame(key, (stored) => (stored.id === id ? change(stored) : stored));

/** The request names no owner, so it would go to anybody who has signed in from another tab. */
const createAsStranger = ({ key }: StoredGame): Promise<void> =>
  exclusively(async () => {
    await refreshIdentity();
    const game = await readGame(key);
    if (!game || !isMine(game)) throw new Error("The game is no longer this player's.");
    await register(game);
    if (identity.value.id === null) await refreshIdentity();
  });

/** Help that began after moves which are still unsent goes with those, so that they still count. */
const isHelpDue = (game: StoredGame): boolean =>
  isAssisted(game) && (game.assistedFrom as number) <= (game.acked ?? 0);

async function register(game: StoredGame): Promise<void> {
  const age = Math.floor((Date.now() - game.startedAt) / 1000);
  const deal = {
    variant: game.variant as VariantId,
    seed: game.seed,
    owner: game.owner.id,
    age: Math.min(Math.max(age, 0), YEAR_SECONDS),
  };
  if (game.forkOf) {
    // A fork counts with its parent only if the server has that, and a restore may have lost it.
    await answerTo(api.POST("/api/v1/games", { body: { ...deal, id: game.forkOf } })).catch(
      (error) => isRefused(error, "id_taken") || Promise.reject(error),
    );
  }
  const body = { ...deal, id: game.id, fork_of: game.forkOf, assisted: isHelpDue(game) };
  await answerTo(api.POST("/api/v1/games", { body }));
  await updateSame(game, (stored) => ({ ...stored, acked: stored.acked ?? 0 }));
}

async function pull(game: StoredGame): Promise<void> {
  const record = await fetchRecord(game.id);
  const joined = await updateSame(game, (stored) => reconcile(stored, record));
  const serverForgotHelp =
    joined?.id === game.id && record.game.assisted_from === null && isHelpDue(joined);
  if (serverForgotHelp) await register(joined);
}

async function sendBatch(game: StoredGame, seq: number): Promise<void> {
  const moves = nextBatch(game);
  const answer = await send(game.id, {
    seq,
    moves,
    elapsed: Math.min(game.elapsed, YEAR_SECONDS),
    hints: moves.map((_, index) => game.hintCounts[seq + index] ?? null),
    assisted_from: game.assistedFrom,
  });
  // Another device has played on since, or has rewritten earlier moves after a restore.
  if (answer.seq !== seq + moves.length || !showsSameCards(game, answer)) {
    throw new Refused({ code: "out_of_sync", detail: "The game has moved on elsewhere." });
  }
  await updateSame(game, (stored) => acknowledged(stored, answer));
  if (seq === 0 || answer.most_banked === PACK_SIZE) refreshStatisticsSoon(game.variant);
}

async function send(id: string, body: Schemas["Moves"]): Promise<Schemas["Game"]> {
  const answer = await sockets.get(id)?.ask({ type: "moves", ...body });
  if (!answer) {
    return answerTo(api.POST("/api/v1/games/{game_id}/moves", { ...gamePath(id), body }));
  }
  if (Object.hasOwn(answer, "ack")) return answer as unknown as Schemas["Game"];
  throw new Refused(answer as unknown as Schemas["Error"], answer.retry_after);
}

/** Handles a taken id or a lost game. Other refusals need only the fetch that follows. */
async function repair(game: StoredGame, error: Refused): Promise<void> {
  if (error.code === "id_taken") await giveNewId(game);
  if (error.code !== "not_found") return;
  await exclusively(refreshIdentity);
  // If it is still ours then the server has lost it, as after restoring a backup.
  const lost = await readGame(game.key);
  if (lost?.id !== game.id || !isMine(lost)) return;
  const found = isSealed(lost)
    ? await (await import("./lost-attempt.ts")).replaceLostAttempt(lost)
    : { acked: null };
  await updateSame(game, (stored) => ({ ...stored, ...found }));
}
