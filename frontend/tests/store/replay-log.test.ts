import { expect, test } from "vitest";
import { freshGame } from "../../src/store/game.ts";
import { replay } from "../../src/store/replay-log.ts";

const game = (log: string, automatic: number[] = []) => ({
  ...freshGame("irmgard", "1", { id: null, name: null }),
  log: log.split(" "),
  automatic,
});

const logState = (log: string, automatic: number[] = []) => replay(game(log, automatic));

test.each(["ce deal deal", "ce deal undo", "ce deal undo undo", "ce i* deal", "gb deal"])(
  "carrying on from an earlier line to %s equals replaying it afresh",
  (log) => {
    const earlier = logState("ce deal");
    const carriedOn = replay(game(log), undefined, earlier);
    expect(carriedOn).toEqual(logState(log));
    expect(carriedOn.positions[0]).toBe(earlier.positions[0]);
  },
);

test("redo offers what was undone, in order, until another move is made", () => {
  expect(logState("ce deal undo undo").nextTurn).toEqual(["ce"]);
  expect(logState("ce deal undo undo ce").nextTurn).toEqual(["deal"]);
  expect(logState("ce deal undo undo gb").nextTurn).toEqual([]);
});

test("a move and its automatic followers are undone and redone as one", () => {
  expect(logState("gb ce i*", [2]).lastTurn).toEqual(["ce", "i*"]);
  expect(logState("gb ce i* deal undo undo undo", [2])).toMatchObject({
    lastTurn: ["gb"],
    nextTurn: ["ce", "i*"],
  });
});
