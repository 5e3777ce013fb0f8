// The statistics last fetched from the server, with this device's games added.

import { PACK_SIZE } from "../engine/cards.ts";
import { countUndos, hasUnsent, type StoredGame } from "../store/game.ts";
import type { components } from "../sync/schema.d.ts";
import { EMPTY_TALLY, type Outcome, type Tally, tally } from "./tally.ts";

type Schemas = components["schemas"];
export type Summary = Schemas["GameSummary"];

export const summaryOf = (game: StoredGame): Summary => ({
  id: game.id,
  variant: game.variant as Summary["variant"],
  seed: game.seed,
  seq: game.log.length,
  status: game.mostBanked === PACK_SIZE ? "won" : "playing",
  undos: countUndos(game.log),
  most_banked: game.mostBanked,
  elapsed: game.elapsed,
  started_at: new Date(game.startedAt).toISOString(),
  topic: game.topic,
  sealed_until: game.sealedUntil,
  assisted_from: game.assistedFrom,
  fork_of: game.forkOf,
  removed: false,
  contest: game.contest,
});

/** Using the solver after a win does not make it assisted. */
export const isSummaryAssisted = ({ assisted_from: from, status, seq }: Summary): boolean =>
  from !== null && (status !== "won" || from < seq);

/** Games are matched by id, so one that the server has counted is never counted again. */
export function withLocalGames(
  server: Pick<Schemas["Statistics"], "earlier" | "recent"> | undefined,
  local: readonly StoredGame[],
): { total: Tally; recent: Outcome[] } {
  const { earlier, recent: known } = server ?? { earlier: EMPTY_TALLY, recent: [] };
  const families = new Map(known.map((outcome) => [outcome.id, outcome]));
  // Forks go last, so that each finds its parent's outcome.
  for (const game of local.toSorted((a, b) => Number(!!a.forkOf) - Number(!!b.forkOf))) {
    const summary = summaryOf(game);
    const { seq, status, undos, elapsed, started_at } = summary;
    const id = game.forkOf ?? game.id;
    const counted = families.get(id);
    const isOld =
      game.forkOf !== null || (game.acked !== null && started_at < known[0]?.started_at);
    if (seq === 0 || (!counted && earlier.played > 0 && isOld)) continue;
    const before = counted ?? {
      id,
      started_at,
      won: false,
      won_assisted: false,
      moves: 0,
      undos: 0,
      seconds: null,
      removed: [],
    };
    const improves = !before.won || seq < before.moves;
    families.set(id, before);
    // Statistics cached by an earlier version have no `removed`.
    if (status !== "won" || game.refused || before.removed?.includes(game.id)) continue;
    if (isSummaryAssisted(summary)) families.set(id, { ...before, won_assisted: true });
    else if (improves)
      families.set(id, { ...before, won: true, moves: seq, undos, seconds: elapsed });
  }
  const recent = [...families.values()].sort((a, b) => a.started_at.localeCompare(b.started_at));
  return { total: tally(earlier, recent), recent };
}

/** The latest first. `complete` says that the server has no older ones. */
export function mergedHistory(
  server: readonly Summary[],
  local: readonly StoredGame[],
  complete: boolean,
): Summary[] {
  const games = new Map(server.map((game) => [game.id, game]));
  for (const game of local) {
    const summary = summaryOf(game);
    const inRange =
      complete || hasUnsent(game) || summary.started_at > (server.at(-1)?.started_at ?? "");
    const { seq = 0, removed = false } = games.get(game.id) ?? {};
    if (inRange && summary.seq > seq) games.set(game.id, { ...summary, removed });
  }
  return [...games.values()].sort((a, b) => b.started_at.localeCompare(a.started_at));
}
