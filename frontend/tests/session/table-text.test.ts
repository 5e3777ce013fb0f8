import { expect, test } from "vitest";
import { parseMove } from "../../src/engine/notation.ts";
import { legalMoves } from "../../src/engine/rules.ts";
import { moveText } from "../../src/session/table-text.ts";
import { forAllRandomGames } from "../random-games.ts";
import { arrange } from "../vectors.ts";

test("no two moves of a position have the same words", () => {
  forAllRandomGames(({ positions }) => {
    for (const position of positions) {
      const words = legalMoves(position).map((move) => moveText(position, move, false));
      expect(words).toEqual([...new Set(words)]);
    }
  }, 30);
});

test("a column is named only where the card alone would not do", () => {
  const position = arrange(["5H", "6S", "6S", "6C"]);
  const words = (move: string) => moveText(position, parseMove(move), false);
  expect(words("ad")).toBe("Move the 5 of hearts to the 6 of clubs");
  expect(words("ac")).toBe("Move the 5 of hearts to the 6 of spades in column 3");
});
