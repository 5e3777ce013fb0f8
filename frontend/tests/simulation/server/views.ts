// What the server shows of games, as `games.play.visible` and `games.stats` build it.

import { SUITS, UNKNOWN } from "../../../src/engine/cards.ts";
import { formatMove, UNDO } from "../../../src/engine/notation.ts";
import { banked, type Position } from "../../../src/engine/position.ts";
import { legalMoves } from "../../../src/engine/rules.ts";
import { EMPTY_TALLY, tally } from "../../../src/stats/tally.ts";
import type { Schemas, VariantId } from "../../../src/sync/api.ts";
import { isWon } from "./games.ts";
import type { ServerGame } from "./state.ts";

const timestamp = (ms: number): string => new Date(ms).toISOString();

const undos = (game: ServerGame): number => game.log.filter((entry) => entry === UNDO).length;

export const summary = (game: ServerGame): Schemas["GameSummary"] => ({
  id: game.id,
  variant: game.variant as VariantId,
  seed: game.seed,
  seq: game.log.length,
  status: isWon(game) ? "won" : "playing",
  undos: undos(game),
  most_banked: game.mostBanked,
  elapsed: game.seconds,
  started_at: timestamp(game.startedAt),
  topic: null,
  sealed_until: null,
  assisted_from: game.assistedFrom,
  fork_of: game.origin,
  removed: false,
  contest: null,
});

export function visibleGame(game: ServerGame): Schemas["Game"] {
  const position = game.positions.at(-1) as Position;
  const piles = [...SUITS].map((suit, i) => [suit, position.foundations.slice(2 * i, 2 * i + 2)]);
  return {
    ...summary(game),
    board: {
      columns: position.columns.map(({ down, up }) => ({ down: down.length, up: [...up] })),
      stock: position.stock.length,
      banked: banked(position),
      foundations: Object.fromEntries(piles),
    },
    legal: legalMoves(position).map(formatMove).sort(),
  };
}

export function record(game: ServerGame): Schemas["GameRecord"] {
  const [first, now] = [game.positions[0], game.positions.at(-1) as Position];
  const dealt = first.stock.length - now.stock.length;
  return {
    game: visibleGame(game),
    moves: game.log,
    opening: {
      columns: first.columns.map(({ down, up }, column) => ({
        down: down.map((card, i) => (i < now.columns[column].down.length ? UNKNOWN : card)),
        up: [...up],
      })),
      stock: first.stock.map((card, i) => (i < dealt ? card : UNKNOWN)),
    },
    hints: game.hints,
    all_hints_counted: game.hintsCountedTo === game.log.length,
    now: timestamp(Date.now()),
  };
}

export function states(games: ServerGame[], ids: string[]) {
  const results = games
    .filter(({ id }) => ids.includes(id))
    .map((game) => ({ ...summary(game), hints: game.hints }))
    .map(({ id, seq, undos, elapsed, assisted_from, fork_of, hints }): Schemas["GameState"] => ({
      id,
      seq,
      undos,
      elapsed,
      assisted_from,
      fork_of,
      hints,
    }));
  return { results };
}

const played = (games: ServerGame[], direction: 1 | -1): ServerGame[] =>
  games
    .filter(({ log }) => log.length > 0)
    .sort((a, b) => direction * (a.startedAt - b.startedAt) || (a.id < b.id ? -1 : 1));

/** No run plays enough games to fill a page. */
export function history(games: ServerGame[]): Schemas["History"] {
  const results = played(games, -1).map(summary);
  return { count: results.length, results };
}

/** No run plays enough games for any to count as `earlier`. */
export function statistics(games: ServerGame[]): Schemas["Statistics"] {
  const families = new Map<string, Schemas["Outcome"]>();
  for (const game of played(games, 1)) {
    const id = game.origin ?? game.id;
    const outcome = families.get(id) ?? unwon(id, game);
    families.set(id, outcome);
    const moves = game.log.length;
    if (!isWon(game)) continue;
    if (game.assistedFrom !== null && game.assistedFrom < moves) outcome.won_assisted = true;
    else if (!outcome.won || moves < outcome.moves) {
      Object.assign(outcome, { won: true, moves, undos: undos(game), seconds: game.seconds });
    }
  }
  const recent = [...families.values()];
  const total = tally(EMPTY_TALLY, recent);
  return {
    ...total,
    win_rate: total.played ? total.won / total.played : null,
    average_seconds: total.timed_wins ? total.total_seconds / total.timed_wins : null,
    earlier: EMPTY_TALLY,
    recent,
  };
}

const unwon = (id: string, first: ServerGame): Schemas["Outcome"] => ({
  id,
  started_at: timestamp(first.startedAt),
  won: false,
  won_assisted: false,
  moves: 0,
  undos: 0,
  seconds: null,
  removed: [],
});

/** The solver is never run, so this is how its report stays. */
export function waitingAnalysis(game: ServerGame): Schemas["Analysis"] {
  const moves: string[] = [];
  for (const entry of game.log) entry === UNDO ? moves.pop() : moves.push(entry);
  const won = isWon(game);
  return {
    seq: game.log.length,
    moves,
    verdict: won ? "winnable" : null,
    last_winnable: won ? moves.length : null,
    first_lost: null,
    win: won ? moves : [],
    done: false,
    progress: 0,
    solver_is_running: false,
  };
}
