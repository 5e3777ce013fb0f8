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

/** The server's time, this many seconds after the game's start. */
const at = (seconds: number) => new Date(Date.UTC(2026, 0, 1) + 1000 * seconds).toISOString();

type Answer = Schemas["Game"];

const answer = (seq: number, seed: string | null, { columns }: Position = FIRST) =>
  ({
    seq,
    seed,
    status: "playing",
    most_banked: 0,
    elapsed: 30,
    started_at: at(0),
    sealed_until: null,
    contest: null,
    board: { columns },
  }) as unknown as Answer;

const record = (moves: string[], seed: string | null = "1", fields: Partial<Answer> = {}) =>
  ({
    game: { ...answer(moves.length, seed), ...fields },
    moves,
    opening: layout(FIRST),
    now: at(900),
  }) as Schemas["GameRecord"];

const countingUntil = (seconds: number) => ({
  contest: { counts_until: at(seconds), counting: false, banked: 0, moves: 0, excluded: null },
});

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
  const behind = reconcile(stored(["ce"]), record(["ce", "deal"]));
  expect(behind).toMatchObject({ log: ["ce", "deal"], acked: 2 });
  const ahead = reconcile(stored(["ce", "deal"]), record(["ce"]));
  expect(ahead).toMatchObject({ log: ["ce", "deal"], acked: 1 });
});

test("an open game that diverged becomes a fork, with all its moves unsent", () => {
  const game = stored(["ce", "deal"]);
  const fork = reconcile(game, record(["ce", "gb"]));
  expect(fork.conflict).toBe("forked");
  expect(fork).toMatchObject({ key: game.key, forkOf: game.id, log: game.log, acked: null });
  expect(fork.id).not.toBe(game.id);
});

test("in a sealed game that diverged, the server's log wins", () => {
  const game = reconcile(stored(["i*", "deal"], null), record(["if"], null));
  expect([game.conflict, game.log, hasUnsent(game)]).toEqual(["overruled", ["if"], false]);
});

test("a sealed game opens when the server gives its seed", () => {
  const game = reconcile(stored(["i*"], null), record(["i*"], "1"));
  expect(game).toMatchObject({ seed: "1", opening: null });
});

test("a game's start is converted to this device's clock", () => {
  const { startedAt } = reconcile(stored(["ce"]), record(["ce"]));
  expect((Date.now() - startedAt) / 1000).toBeCloseTo(900, -1);
});

test("moves taken from the server bring its time, and unsent moves keep their own", () => {
  const game = { ...stored(["ce", "deal"]), elapsed: 50 };
  expect(reconcile(game, record(["ce", "deal", "deal"])).elapsed).toBe(30);
  expect(reconcile(game, record(["ce"])).elapsed).toBe(50);
});

test("an answer from before the close leaves an open game its seed, moves and clock", () => {
  const game = { ...stored(["i*", "ce", "deal"]), elapsed: 100 };
  const late = record(["i*"], null, { ...countingUntil(600), sealed_until: at(600) });
  for (const after of [acknowledged(game, late.game), reconcile(game, late)]) {
    expect(after).toMatchObject({ seed: "1", opening: null, log: game.log, elapsed: 100 });
    expect(nextBatch(after)).toEqual(["ce"]);
  }
  expect(reconcile(game, record(["if"], null))).toMatchObject({ seed: "1", log: game.log });
});

test.each([
  ["agrees", ["i*"], 0, 600],
  ["forks", ["if"], 0, 600],
  ["forks with a win", ["if"], 104, 40],
])("a game that %s at the close has the right time", (_, moves, mostBanked, elapsed) => {
  const game = { ...stored(["i*"], null), elapsed: 40, mostBanked };
  expect(reconcile(game, record(moves, "1", countingUntil(600))).elapsed).toBe(elapsed);
});

test("the clock of a racer who has given up runs until the close, as the server's does", () => {
  const gaveUp = record(["i*"], null, { ...countingUntil(60), sealed_until: at(600) });
  expect(reconcile(stored(["i*"], null), gaveUp).contestSeconds).toBe(600);
});
