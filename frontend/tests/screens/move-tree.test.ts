import { expect, test } from "vitest";
import { opening } from "../../src/engine/position.ts";
import { IRMGARD } from "../../src/engine/variants.ts";
import {
  backToGame,
  branchesOf,
  gameOf,
  goTo,
  isInGame,
  type MoveTree,
  newTree,
  playMove,
  positionOf,
  removeLine,
  showLine,
} from "../../src/screens/study/move-tree.ts";
import { positionsOf } from "../../src/screens/viewer/positions.ts";

const GAME = ["ce", "i*", "gb", "deal"];
const start = newTree(opening(IRMGARD, "1"), GAME);
const after = (...moves: string[]) => positionsOf({ variant: IRMGARD, seed: "1" }, moves).at(-1);
const playing = (tree: MoveTree, ...moves: string[]) => moves.reduce(playMove, tree);
const linesOf = (tree: MoveTree) => tree.lines.map(({ moves }) => moves.join(" "));
const branchMoves = (tree: MoveTree) =>
  [...branchesOf(tree)].map(([at, lines]) => [at, lines.map(({ moves }) => moves[at])]);

test("playing the game's own moves follows the game", () => {
  const tree = playing(start, "ce", "i*");
  expect([tree.lines.length, tree.at, isInGame(tree)]).toEqual([1, 2, true]);
});

test("another move starts a line, which grows, and leaves the game as it was", () => {
  const tree = playing(goTo(start, 1), "gb", "deal");
  expect(linesOf(tree)).toEqual([GAME.join(" "), "ce gb deal"]);
  expect(positionOf(tree)).toEqual(after("ce", "gb", "deal"));
  expect(isInGame(tree)).toBe(false);
});

test("a move after the game's last is a line too", () => {
  const tree = playing(goTo(start, 4), "deal");
  expect([tree.line.kind, gameOf(tree).moves]).toEqual(["own", GAME]);
  expect(branchMoves(backToGame(tree))).toEqual([[4, ["deal"]]]);
});

test("going back to the game lands where the line left it, and keeps the line", () => {
  const tree = backToGame(playing(goTo(start, 1), "gb", "deal"));
  expect([tree.line.kind, tree.at]).toEqual(["game", 1]);
  expect(playing(tree, "gb").line.moves).toEqual(["ce", "gb", "deal"]);
});

test("going back from before the branch stays at the same position", () => {
  const tree = goTo(playing(goTo(start, 2), "deal"), 1);
  expect([isInGame(tree), backToGame(tree).at]).toEqual([true, 1]);
});

test("a line branches from a line, and outlasts it", () => {
  const first = playing(start, "gb", "ce");
  const second = playing(goTo(first, 1), "deal");
  expect(branchMoves(second)).toEqual([
    [0, ["ce"]],
    [1, ["ce"]],
  ]);
  expect(branchMoves(backToGame(second))).toEqual([[0, ["gb"]]]);
  const left = removeLine(goTo(second, 2, first.line));
  expect(linesOf(left)).toEqual([GAME.join(" "), "gb deal"]);
  expect([left.line.kind, left.at]).toEqual(["game", 0]);
});

test("the game cannot be removed", () => {
  expect(removeLine(start)).toBe(start);
});

test("showing the coach's line twice adds it once, and playing on does not lengthen it", () => {
  const once = showLine(start, "coach", ["ce", "gb"], 1);
  const twice = showLine(backToGame(once), "coach", ["ce", "gb"], 2);
  expect(twice.lines).toEqual(once.lines);
  expect(linesOf(playing(twice, "deal")).slice(1)).toEqual(["ce gb", "ce gb deal"]);
});

test("a place beyond either end is that end", () => {
  expect([goTo(start, -1).at, goTo(start, 9).at]).toEqual([0, 4]);
});
