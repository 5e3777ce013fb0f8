// How what the server says changes a stored game. Nothing here touches the network or the store.

import { UNKNOWN } from "../engine/cards.ts";
import { reveals, takeBack } from "../engine/moves.ts";
import { UNDO } from "../engine/notation.ts";
import { replay } from "../session/line.ts";
import { isSealed, type Opening, type StoredGame, startsWith, underNewId } from "../store/game.ts";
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

/** After the server has committed the log up to the answer's seq. */
export function acknowledged(game: StoredGame, answer: Schemas["Game"]): StoredGame {
  if (!isSealed(game)) return { ...game, acked: answer.seq, assistedFrom: answer.assisted_from };
  const { position, steps } = replay(game, answer.seq);
  const columns = position.columns.map(({ down }, index) => ({
    down,
    up: answer.board.columns[index].up,
  }));
  // Undoing everything carries the cards just shown back to their places in the first layout.
  const first = steps.reduceRight(takeBack, { ...position, columns });
  return withContest(game, answer, { columns: first.columns, stock: first.stock });
}

export type Meeting = "agreed" | "forked" | "overruled";

/** Joins a stored game with the server's record of it. */
export function reconcile(game: StoredGame, record: Schemas["GameRecord"]): [StoredGame, Meeting] {
  const { moves, game: answer } = record;
  const ahead = startsWith(game.log, moves);
  const diverged = !ahead && !startsWith(moves, game.log);
  if (diverged && answer.seed !== null) {
    const fork = underNewId({ ...game, seed: answer.seed, opening: null, sealedUntil: null });
    const assistedFrom = answer.assisted_from === null ? null : 0;
    return [{ ...fork, assistedFrom, forkOf: game.forkOf ?? game.id }, "forked"];
  }
  const joined: StoredGame = {
    ...withContest(game, answer, combined(record.opening, game.opening)),
    log: ahead ? game.log : moves,
    automatic: diverged ? [] : game.automatic,
    mostBanked: Math.max(answer.most_banked, diverged ? 0 : game.mostBanked),
    // By this device's clock, however wrong that is.
    startedAt: Date.now() - (Date.parse(record.now) - Date.parse(answer.started_at)),
  };
  return [joined, diverged ? "overruled" : "agreed"];
}

const withContest = (game: StoredGame, answer: Schemas["Game"], opening: Opening): StoredGame => ({
  ...game,
  acked: answer.seq,
  seed: answer.seed,
  opening: answer.seed === null ? opening : null,
  topic: answer.topic,
  assistedFrom: answer.assisted_from,
  sealedUntil: answer.sealed_until,
  elapsed: Math.max(answer.elapsed ?? 0, isSealed(game) ? 0 : game.elapsed),
});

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
