// How what the server says changes a stored game. Nothing here touches the network or the store.

import { PACK_SIZE, UNKNOWN } from "../engine/cards.ts";
import { reveals, takeBack } from "../engine/moves.ts";
import { UNDO } from "../engine/notation.ts";
import { asFork, isSealed, type Opening, type StoredGame, startsWith } from "../store/game.ts";
import { replay } from "../store/replay-log.ts";
import type { Schemas } from "./api.ts";

const MAX_BATCH = 1000;

/** The next moves to send. In a sealed game, one that shows a card must end its batch. */
export function nextBatch(game: StoredGame): string[] {
  const seq = game.acked ?? 0;
  const moves = game.log.slice(seq, seq + MAX_BATCH);
  if (!isSealed(game)) return moves;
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

export type Reconciliation = "agreed" | "forked" | "overruled";

/** Joins a stored game with the server's record of it. */
export function reconcile(
  game: StoredGame,
  record: Schemas["GameRecord"],
): [StoredGame, Reconciliation] {
  const { moves, game: answer } = record;
  const ahead = startsWith(game.log, moves);
  const diverged = !ahead && !startsWith(moves, game.log);
  if (diverged && answer.seed !== null) {
    const forkOf = answer.fork_of ?? game.forkOf;
    const fork = asFork({ ...game, forkOf, seed: answer.seed, opening: null, sealedUntil: null });
    const assistedFrom = (answer.assisted_from ?? game.assistedFrom) === null ? null : 0;
    return [{ ...fork, assistedFrom }, "forked"];
  }
  // Moves taken from the server come with the server's elapsed time.
  const taken = ahead ? game : { ...game, log: moves, elapsed: answer.elapsed ?? game.elapsed };
  const joined: StoredGame = {
    ...withAnswer(taken, answer, combined(record.opening, game.opening)),
    automatic: diverged ? [] : game.automatic,
    mostBanked: Math.max(answer.most_banked, diverged ? 0 : game.mostBanked),
    conflict: diverged ? "overruled" : game.conflict,
    // Converted to this device's clock, which may be set wrong.
    startedAt: Math.max(0, Date.now() - (Date.parse(record.now) - Date.parse(answer.started_at))),
  };
  return [joined, diverged ? "overruled" : "agreed"];
}

function withAnswer(
  game: StoredGame,
  answer: Schemas["Game"],
  opening: Opening | null,
): StoredGame {
  const { contest } = answer;
  const contestSeconds =
    contest && (Date.parse(contest.counts_until) - Date.parse(answer.started_at)) / 1000;
  const isWon = answer.status === "won" || game.mostBanked === PACK_SIZE;
  const serverKeepsTime = (isSealed(game) || isWon) && answer.seq === game.log.length;
  return {
    ...game,
    acked: answer.seq,
    ackedElapsed: answer.elapsed,
    seed: answer.seed,
    opening: answer.seed === null ? opening : null,
    topic: answer.topic,
    forkOf: answer.fork_of ?? game.forkOf,
    assistedFrom: answer.assisted_from ?? game.assistedFrom,
    sealedUntil: answer.sealed_until,
    contest,
    contestSeconds,
    elapsed: Math.max(
      answer.elapsed ?? game.elapsed,
      serverKeepsTime ? 0 : game.elapsed,
      // A contest's clock ran until its close, and carries on from there.
      answer.seed !== null && !isWon ? (contestSeconds ?? 0) : 0,
    ),
  };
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
