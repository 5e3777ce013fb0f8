// A game and the lines that branch from it. Each line holds all its moves from the opening, so two
// lines part where their moves first differ, and removing one leaves the others whole.

import { play } from "../../engine/moves.ts";
import { parseMove } from "../../engine/notation.ts";
import type { Position } from "../../engine/position.ts";

/** Whose moves these are. "own" lines were played on the study board. */
export type LineKind = "game" | "own" | "coach" | "solver" | "par";

export interface Line {
  readonly kind: LineKind;
  readonly moves: readonly string[];
  /** The opening, and the position after each move. */
  readonly positions: readonly Position[];
}

export interface MoveTree {
  /** The game comes first. */
  readonly lines: readonly Line[];
  /** The line on the table, and how many of its moves have been played. */
  readonly line: Line;
  readonly at: number;
}

export const gameOf = ({ lines }: MoveTree): Line => lines[0];

export const positionOf = ({ line, at }: MoveTree): Position => line.positions[at];

export function sharedLength(one: readonly string[], other: readonly string[]): number {
  const parting = one.findIndex((move, index) => move !== other[index]);
  return parting < 0 ? one.length : parting;
}

/** How many of the first moves of the line on the table are the game's. */
export const branchPoint = (tree: MoveTree): number =>
  sharedLength(tree.line.moves, gameOf(tree).moves);

/** Whether the position on the table is one that the game reached by the same moves. */
export const isInGame = (tree: MoveTree): boolean => tree.at <= branchPoint(tree);

function lineFrom(base: Omit<Line, "kind">, kind: LineKind, moves: readonly string[]): Line {
  const shared = sharedLength(moves, base.moves);
  const positions = base.positions.slice(0, shared + 1);
  for (const move of moves.slice(shared)) {
    positions.push(play(positions[positions.length - 1], parseMove(move)));
  }
  return { kind, moves, positions };
}

export function newTree(opening: Position, moves: readonly string[]): MoveTree {
  const line = lineFrom({ moves: [], positions: [opening] }, "game", moves);
  return { lines: [line], line, at: 0 };
}

export const goTo = (tree: MoveTree, at: number, line = tree.line): MoveTree => ({
  ...tree,
  line,
  at: Math.max(0, Math.min(at, line.moves.length)),
});

/** Goes to a place in a line of legal moves, which is added unless it is there already. */
export function showLine(
  tree: MoveTree,
  kind: LineKind,
  moves: readonly string[],
  at: number,
): MoveTree {
  const known = tree.lines.find((line) => line.kind === kind && line.moves.join() === moves.join());
  if (known) return goTo(tree, at, known);
  const line = lineFrom(tree.line, kind, moves);
  return goTo({ ...tree, lines: [...tree.lines, line] }, at, line);
}

/** Follows a line that has this legal move already, and otherwise branches. */
export function playMove(tree: MoveTree, move: string): MoveTree {
  const { lines, line, at } = tree;
  const moves = [...line.moves.slice(0, at), move];
  const players = lines.filter(({ kind }) => kind === "game" || kind === "own");
  const known = [line, ...players].find((each) => sharedLength(moves, each.moves) > at);
  if (known) return goTo(tree, at + 1, known);
  const outgrown = (each: Line) =>
    each.kind === "own" && sharedLength(each.moves, moves) === each.moves.length;
  const others = lines.filter((each) => !outgrown(each));
  return showLine({ ...tree, lines: others }, "own", moves, at + 1);
}

/** Returns to the game, at the last position that it shares with the table. */
export const backToGame = (tree: MoveTree): MoveTree =>
  goTo(tree, Math.min(tree.at, branchPoint(tree)), gameOf(tree));

export function removeLine(tree: MoveTree): MoveTree {
  if (tree.line.kind === "game") return tree;
  return { ...backToGame(tree), lines: tree.lines.filter((line) => line !== tree.line) };
}

/**
 * The lines that part from the one on the table, by the number of moves that they share with it.
 * Of those that part by the same move only the first is given, and the rest part from that one.
 */
export function branchesOf({ lines, line }: Omit<MoveTree, "at">): Map<number, Line[]> {
  const branches = new Map<number, Line[]>();
  for (const other of lines) {
    const at = sharedLength(other.moves, line.moves);
    const here = branches.get(at) ?? [];
    if (at === other.moves.length || here.some(({ moves }) => moves[at] === other.moves[at])) {
      continue;
    }
    branches.set(at, [...here, other]);
  }
  return branches;
}
