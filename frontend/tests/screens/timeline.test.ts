import { expect, test } from "vitest";
import { reviewSummary, verdictAt } from "../../src/screens/study/timeline.ts";
import type { Analysis } from "../../src/sync/analysis.ts";

const analysis = (winnable: number | null, lost: number | null, more?: Partial<Analysis>) =>
  ({
    moves: Array(4).fill("deal"),
    win: [],
    last_winnable: winnable,
    first_lost: lost,
    ...more,
  }) as Analysis;

test("only what is proved is coloured winnable or lost", () => {
  const verdicts = (found: Analysis) => [0, 1, 2, 3, 4].map((at) => verdictAt(found, at)[0]);
  expect(verdicts(analysis(1, 3)).join("")).toBe("wwull");
  expect(verdicts(analysis(0, null)).join("")).toBe("wuuuu");
  expect(verdicts(analysis(null, 0)).join("")).toBe("lllll");
});

test.each([
  [analysis(2, 3), "Move 3 lost the game."],
  [analysis(1, 4), "The game could be won until move 2. It was lost by move 4."],
  [analysis(1, null), "The game could be won until move 2. After that, the solver cannot tell."],
  [analysis(null, 2), "The solver found no win, even from the start."],
  [analysis(null, 0), "This deal cannot be won, however it is played."],
  [analysis(4, null, { verdict: "winnable" }), "This game can still be won."],
])("a move is blamed only when both sides of it are proved: %#", (found, words) => {
  expect(reviewSummary(found, false)).toBe(words);
});
