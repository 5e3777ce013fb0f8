// How what the server says changes a stored game. Nothing here touches the network or the store.

import { PACK_SIZE, UNKNOWN } from "../engine/cards.ts";
import { reveals, takeBack } from "../engine/moves.ts";
import { UNDO } from "../engine/notation.ts";
import {
  asFork,
  hintCountsFor,
  isSealed,
  type Opening,
  type StoredGame,
  startsWith,
} from "../store/game.ts";
import { replay } from "../store/replay-log.ts";
import type { Schemas } from "./api.ts";

const MAX_BATCH = 1000;

/** The next moves to send. In a sealed game, one that shows a card must end its batch. */
export function nextBatch(game: StoredGame): string[] {
  const seq = game.acked ?? 0;
  const moves = game.log.slice(seq, seq + MAX_BATCH);
  // A restore can seal a game again after this device has learnt its seed.
  if (!isSealed(game) && !game.sealedUntil) return moves;
  const showing = moves.findIndex((move, index) => {
    const last = move !== UNDO && replay(game, seq + index + 1).steps.at(-1);
    return last && reveals(last);
  });
  return showing < 0 ? moves : moves.slice(0, showing + 1);
}

/** Whether the server's cards, after the log up to the answer's seq, are this device's. */
export const showsSameCards = (game: StoredGame, answer: Schemas["Game"]): boolean =>
  replay(game, answer.seq).position.columns.every(({ up }, column) => {
    const theirs = answer.board.columns[column].up;
    return (
      up.length === theirs.length && up.every((card, i) => [theirs[i], UNKNOWN].includes(card))
    );
  });

/** After the server has committed the log up to the answer's seq. */
export function acknowledged(game: StoredGame, answer: Schemas["Game"]): StoredGame {
  if (!isSealed(game)) return withAnswer(game, answer, null);
  const { position, steps } = replay(game, answer.seq);
  const columns = position.columns.map(({ down }, index) => ({
    down,
    up: answer.board.columns[index].up,
  }));
  // Undoing everything carries the cards just shown back to their places in the first layout.
  const first = steps.reduceRight(takeBack, { ...position, columns });
  return withAnswer(game, answer, { columns: first.columns, stock: first.stock });
}

/** The game with its seed. A contest's clock ran until its close, and carries on from there. */
export const unsealed = (
  game: StoredGame,
  seed: string,
  closedAfter: number | null,
): StoredGame => ({
  ...game,
  seed,
  opening: null,
  sealedUntil: null,
  elapsed: Math.max(game.elapsed, game.mostBanked === PACK_SIZE ? 0 : (closedAfter ?? 0)),
});

/** Joins a stored game with the server's record of it. */
export function reconcile(game: StoredGame, record: Schemas["GameRecord"]): StoredGame {
  const { moves, game: answer } = record;
  const ahead = startsWith(game.log, moves);
  const diverged = !ahead && !startsWith(moves, game.log);
  const seed = answer.seed ?? game.seed;
  const hints = Math.max(game.hints, record.hints);
  // The server gives only the total, which is the most that any of its moves can have had.
  const theirCount = record.all_hints_counted ? record.hints : null;
  if (diverged && seed !== null) {
    const forkOf = answer.fork_of ?? game.forkOf;
    const closedAfter = answer.seed === null ? null : contestSecondsOf(answer);
    const fork = asFork({ ...unsealed(game, seed, closedAfter), forkOf });
    const assistedFrom = answer.assisted_from === null ? game.assistedFrom : 0;
    return { ...fork, assistedFrom, hints };
  }
  // Moves taken from the server come with the server's elapsed time.
  const taken = ahead ? game : { ...game, log: moves, elapsed: answer.elapsed ?? game.elapsed };
  return {
    ...withAnswer(taken, answer, combined(record.opening, game.opening)),
    hints,
    hintCounts: hintCountsFor(diverged ? { ...game, log: [] } : game, taken.log, theirCount),
    automatic: diverged ? [] : game.automatic,
    mostBanked: Math.max(answer.most_banked, diverged ? 0 : game.mostBanked),
    conflict: diverged ? "overruled" : game.conflict,
    // Converted to this device's clock, which may be set wrong.
    startedAt: Math.max(0, Date.now() - (Date.parse(record.now) - Date.parse(answer.started_at))),
  };
}

/** Once the deal is open, the answer gives only the time at which the game stopped counting. */
const contestSecondsOf = ({ contest, sealed_until, started_at }: Schemas["Game"]): number | null =>
  contest && (Date.parse(sealed_until ?? contest.counts_until) - Date.parse(started_at)) / 1000;

function withAnswer(
  game: StoredGame,
  answer: Schemas["Game"],
  opening: Opening | null,
): StoredGame {
  const contestSeconds = contestSecondsOf(answer);
  const isWon = answer.status === "won" || game.mostBanked === PACK_SIZE;
  const serverKeepsTime = (isSealed(game) || isWon) && answer.seq === game.log.length;
  const answered = {
    ...game,
    acked: answer.seq,
    ackedElapsed: answer.elapsed,
    // An answer from before the close can arrive after it, and must not take the seed away.
    opening: isSealed(game) ? opening : null,
    topic: answer.topic,
    forkOf: answer.fork_of ?? game.forkOf,
    assistedFrom: answer.assisted_from ?? game.assistedFrom,
    sealedUntil: answer.sealed_until,
    contest: answer.contest,
    contestSeconds,
    elapsed: Math.max(answer.elapsed ?? game.elapsed, serverKeepsTime ? 0 : game.elapsed),
  };
  if (answer.seed === null) return answered;
  return unsealed(answered, answer.seed, isWon ? null : contestSeconds);
}

function combined(one: Opening, other: Opening | null): Opening {
  if (!other) return one;
  const known = (cards: readonly string[], others: readonly string[]) =>
    cards.map((card, index) => (card === UNKNOWN ? others[index] : card));
  return {
    columns: one.columns.map(({ down, up }, index) => ({
      down: known(down, other.columns[index].down),
      up,
    })),
    stock: known(one.stock, other.stock),
  };
}
