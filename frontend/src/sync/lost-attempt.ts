// A sealed game has no seed to upload it with. If a restore loses one, it enters its contest again.

import { t } from "@lingui/core/macro";
import { UNKNOWN } from "../engine/cards.ts";
import { opening } from "../engine/position.ts";
import { getVariant } from "../engine/variants.ts";
import type { StoredGame } from "../store/game.ts";
import { api, fetchRecord } from "./api.ts";
import { answerTo, isRefused } from "./http.ts";
import { unsealed } from "./reconcile.ts";
import { dayOf, raceOf } from "./topics.ts";

const gone = () => ({ refused: t`It has lost the deal that these moves belong to.` });

/** The changes with which the game's moves can be sent again, if there is a way. */
export async function replaceLostAttempt(game: StoredGame): Promise<Partial<StoredGame>> {
  try {
    const day = dayOf(game.topic);
    return await (day ? inDaily(game, day) : inRace(game));
  } catch (error) {
    if (isRefused(error) && !isRefused(error, "rate_limited", "forbidden")) return gone();
    throw error;
  }
}

async function inDaily(game: StoredGame, day: string): Promise<Partial<StoredGame>> {
  const daily = await answerTo(api.GET("/api/v1/daily/{day}", { params: { path: { day } } }));
  if (daily.attempt) return asAttempt(game, daily.attempt.id);
  if (daily.seed !== null) {
    // It has closed, so the moves go on as an ordinary game of that deal.
    const { columns } = opening(getVariant(game.variant), daily.seed);
    const { seed, elapsed } = unsealed(game, daily.seed, game.contestSeconds);
    const open = { seed, elapsed, opening: null, sealedUntil: null, topic: null, acked: null };
    return isSameDeal(game, columns) ? { ...open, contest: null, contestSeconds: null } : gone();
  }
  // Entering is possible only on the day itself, and would otherwise start another day's attempt.
  if (!daily.now.startsWith(day)) {
    throw new Error("The daily has yet to close.");
  }
  return asAttempt(game, (await answerTo(api.POST("/api/v1/daily/play"))).id);
}

async function inRace(game: StoredGame): Promise<Partial<StoredGame>> {
  const params = { path: { race_id: raceOf(game.topic) as string } };
  const { id } = await answerTo(api.POST("/api/v1/races/{race_id}/play", { params }));
  return asAttempt(game, id);
}

async function asAttempt(game: StoredGame, id: string): Promise<Partial<StoredGame>> {
  const { columns } = (await fetchRecord(id)).opening;
  return isSameDeal(game, columns) ? { id, acked: 0 } : gone();
}

/** A restored server may have chosen another deal for the same contest. */
const isSameDeal = (game: StoredGame, columns: readonly { up: readonly string[] }[]): boolean =>
  columns.every(({ up }, column) =>
    up.every((card, index) =>
      [card, UNKNOWN].includes(game.opening?.columns[column].up[index] ?? ""),
    ),
  );
