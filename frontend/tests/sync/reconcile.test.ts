import { expect, test } from "vitest";
import { formatMove } from "../../src/engine/notation.ts";
import { masked, type Position } from "../../src/engine/position.ts";
import { freshGame, hasUnsent, type StoredGame } from "../../src/store/game.ts";
import { replay } from "../../src/store/replay-log.ts";
import type { Schemas } from "../../src/sync/api.ts";
import { acknowledged, nextBatch, reconcile } from "../../src/sync/reconcile.ts";
import { forAllRandomGames } from "../random-games.ts";
import { dealt, layout } from "../vectors.ts";

const FIRST = masked(dealt({ variant: "irmgard", seed: "1" }));

const stored = (log: string[], seed: string | null = "1", first = FIRST): StoredGame => ({
  ...freshGame(first.variant.id, seed, { id: "ada", name: "ada" }),
  opening: seed ? null : layout(first),
  log,
  acked: 0,
});

const answer = (seq: number, seed: string | null, { columns }: Position = FIRST) =>
  ({ seq, seed, most_banked: 0, board: { columns } }) as unknown as Schemas["Game"];

const record = (moves: string[], seed: string | null = "1") =>
  ({ game: answer(moves.length, seed), moves, opening: layout(FIRST) }) as Schemas["GameRecord"];

test("an open game goes in batches of at most 1,000", () => {
  const game = stored(Array.from({ length: 1500 }, (_, index) => (index % 2 ? "undo" : "deal")));
  expect(nextBatch(game)).toHaveLength(1000);
  expect(nextBatch({ ...game, acked: 1000 })).toHaveLength(500);
});

test("a sealed batch ends at the first move that shows a card", () => {
  expect(nextBatch(stored(["i*", "undo", "ce", "deal"], null))).toEqual(["i*", "undo", "ce"]);
});

test("a sealed game learns each card as it is shown, and no other", () => {
  forAllRandomGames(({ positions, moves }) => {
    let game = stored([], null, masked(positions[0]));
    moves.forEach((move, index) => {
      const after = positions[index + 1];
      game = acknowledged(
        { ...game, log: [...game.log, formatMove(move)] },
        answer(index + 1, null, after),
      );
      expect(replay(game).position).toEqual(masked(after));
    });
  }, 15);
});

test("whichever log is ahead stands", () => {
  const [behind] = reconcile(stored(["ce"]), record(["ce", "deal"]));
  expect(behind).toMatchObject({ log: ["ce", "deal"], acked: 2 });
  const [ahead] = reconcile(stored(["ce", "deal"]), record(["ce"]));
  expect(ahead).toMatchObject({ log: ["ce", "deal"], acked: 1 });
});

test("an open game that diverged becomes a fork, with all its moves unsent", () => {
  const game = stored(["ce", "deal"]);
  const [fork, meeting] = reconcile(game, record(["ce", "gb"]));
  expect(meeting).toBe("forked");
  expect(fork).toMatchObject({ key: game.key, forkOf: game.id, log: game.log, acked: null });
  expect(fork.id).not.toBe(game.id);
});

test("in a sealed game that diverged, the server's log wins", () => {
  const [game, meeting] = reconcile(stored(["i*", "deal"], null), record(["if"], null));
  expect([meeting, game.log, hasUnsent(game)]).toEqual(["overruled", ["if"], false]);
});

test("a sealed game opens when the server gives its seed", () => {
  const [game] = reconcile(stored(["i*"], null), record(["i*"], "1"));
  expect(game).toMatchObject({ seed: "1", opening: null });
});
