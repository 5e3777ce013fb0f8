import { expect, test } from "vitest";
import { bestTarget } from "../../src/session/move-targets.ts";
import { arrange } from "../vectors.ts";

const top = (column: number) => ({ column, count: 1 });

test("a tap banks a card that can be banked", () => {
  expect(bestTarget(arrange(["9C AH", "2S"]), top(0))).toBe("bank");
});

test("a tap leaves free a card that another move needs", () => {
  // The six of spades can be banked, unless the five goes on it.
  const position = arrange(["QC 5H", "JD 6S", "JD 6C"], [0, 0, 0, 0, 0, 0, 5, 0]);
  expect(bestTarget(position, top(0))).toBe(2);
});

test("tapping again goes round the places that only rearrange", () => {
  expect(bestTarget(arrange(["6S", "6C 5H", "6C"]), top(1))).toBe(2);
  expect(bestTarget(arrange(["6S", "6C", "6C 5H"]), top(2))).toBe(0);
});
