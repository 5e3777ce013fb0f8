import { expect, test } from "vitest";
import { play } from "../../src/engine/moves.ts";
import { type Move, parseMove } from "../../src/engine/notation.ts";
import { opening, type Position } from "../../src/engine/position.ts";
import { IRMGARD } from "../../src/engine/variants.ts";
import { judgeTry } from "../../src/screens/study/second-try.ts";

const first = opening(IRMGARD, "1");
const columns = [["8S", "7H"], ["8C"], ["9D"], ["AC"], ["AD"], ["KS"], ["KS"], ["KC"], ["KC"]];
const start: Position = { ...first, columns: columns.map((up) => ({ down: [], up })) };
const choice = { start, reported: { move: "deal", loss: 0.2, better: ["bc", "d*", "deal"] } };
const coachThatSays = (loss: number, ofDealing = 0) => ({
  loss: (_: Position, move: Move) => ({
    loss: move.kind === "deal" ? ofDealing : loss,
    better: [],
  }),
});

test.each([
  ["deal", 0, "same_move"],
  ["bc", 0.5, "coachs_move"],
  ["e*", 0.02, "as_good"],
  ["e*", 0.03, "costly"],
  ["ab", 0, "undecided"],
])("%s, at a loss of %d, is %s", (move, loss, result) => {
  expect(judgeTry(choice, start, parseMove(move), coachThatSays(loss))).toBe(result);
});

test("moving a card to and fro does not make the move played a new one", () => {
  const back = ["ab", "ba"].map(parseMove).reduce(play, start);
  expect(judgeTry(choice, back, parseMove("deal"), coachThatSays(0))).toBe("same_move");
});

test("a try must win back at least half of a small loss", () => {
  const small = { start, reported: { ...choice.reported, loss: 0.02 } };
  expect(judgeTry(small, start, parseMove("e*"), coachThatSays(0.015))).toBe("costly");
});

test("without the coach only its own move can be recognised", () => {
  const results = ["bc", "e*"].map((move) => judgeTry(choice, start, parseMove(move), undefined));
  expect(results).toEqual(["coachs_move", "unjudged"]);
});

test("a good move decides nothing while the same mistake would still be costly", () => {
  const results = ["bc", "e*"].map((m) =>
    judgeTry(choice, start, parseMove(m), coachThatSays(0, 0.2)),
  );
  expect(results).toEqual(["undecided", "undecided"]);
});
