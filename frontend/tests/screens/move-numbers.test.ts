import { expect, test } from "vitest";
import { logUpTo, moveNumbers } from "../../src/screens/study/move-numbers.ts";
import { reviewSummary } from "../../src/screens/study/timeline.ts";
import type { Analysis } from "../../src/sync/analysis.ts";

const LOG = ["deal", "undo", "ab", "cd", "undo", "ef", "gh", "undo"];
const NOT_UNDONE = ["ab", "ef"];

test("a move that stands has the number that the table showed once it was made", () => {
  expect(moveNumbers(LOG)).toEqual([0, 3, 6]);
  expect(moveNumbers(NOT_UNDONE)).toEqual([0, 1, 2]);
});

test("the player's line ends on the table's own count", () => {
  const counts = [0, 1, 2].map((place) => logUpTo(LOG, NOT_UNDONE, 2, place).length);
  expect(counts).toEqual([0, 3, 8]);
});

test("the solver's line counts on from where it leaves the player's", () => {
  expect(logUpTo(LOG, ["ab", "ba", "deal"], 1, 3)).toEqual(["deal", "undo", "ab", "ba", "deal"]);
  expect(logUpTo(LOG, ["ba", "deal"], 0, 1)).toEqual(["ba"]);
});

test("a summary uses the table's numbers", () => {
  const found = { moves: NOT_UNDONE, win: ["ab"], last_winnable: 1, first_lost: 2 } as Analysis;
  expect(reviewSummary(found, false, LOG)).toBe("Move 6 lost the game.");
  expect(reviewSummary(found, true, LOG)).toBe(
    "You won in 8 moves, or 2 without those undone. The solver found a win in 1.",
  );
});
