import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isReached, Solutions } from "../../src/engine/goals.ts";
import { play } from "../../src/engine/moves.ts";
import { DEAL, type Move, parseMove } from "../../src/engine/notation.ts";
import { ofTheDay, puzzleOfRow, type Row } from "../../src/sync/shipped-puzzles.ts";
import { arrange } from "../vectors.ts";

const rows: Row[] = JSON.parse(readFileSync("../games/puzzles/shipped.json", "utf8"));
const puzzles = rows.map(puzzleOfRow);

test("every shipped puzzle can be solved in its moves, and not in fewer", () => {
  for (const { id, position: start, goal } of puzzles) {
    const solutions = new Solutions(start, goal);
    let position = start;
    for (let made = 0; made < goal.moves; made++) {
      position = play(position, solutions.next(position, made) as Move);
    }
    expect(isReached(goal, start, position), id).toBe(true);
    for (let moves = 1; moves < goal.moves; moves++) {
      expect(new Solutions(start, { ...goal, moves }).next(start, 0), id).toBeUndefined();
    }
  }
});

test("any line that does it counts, and no other", () => {
  const start = arrange(["9C 5S", "KC 6H", "KD 6D", "KS TH", "QC 4D", ...Array(4).fill("2C 2C")]);
  const solutions = new Solutions(start, { kind: "space", moves: 2 });
  const allowed = ["ab", "ac", "ea"].map((move) => solutions.allows(start, 0, parseMove(move)));
  expect(allowed).toEqual([true, true, false]);
  expect(solutions.allows(start, 0, DEAL)).toBe(false);
});

test("the puzzle of the day is the server's", () => {
  expect(ofTheDay(puzzles, Date.parse("2027-01-01T23:59:59Z")).id).toBe("fd1de4b0a9");
});
