// A small beam search through the moves that show no card, for the best place at which to show one.
// With the hint's limits it must match games/coach/hint_search.py, step for step.

import { play } from "../engine/moves.ts";
import type { Move } from "../engine/notation.ts";
import type { Position } from "../engine/position.ts";
import { purpose } from "../engine/purposes.ts";
import { isTurning } from "./features.ts";
import { LOGIT, type Network, type Scored } from "./network.ts";
import { isSorted, progressOf, safeBank, shapeOf } from "./progress.ts";

const MOVE_COST = LOGIT / 256;
const EAGERNESS = Math.floor(LOGIT / 48);
const ENDGAME_EAGERNESS = LOGIT / 4;

export interface Limits {
  readonly width: number;
  /** No further position's moves are tried after this many. */
  readonly mostPositions: number;
  /** The shifts and banks to try. */
  movesOf(position: Position): readonly Move[];
  /** Otherwise it deals only when it has no move left to try. */
  readonly dealsFreely: boolean;
}

export interface Node {
  readonly scored: Scored;
  readonly line: readonly Move[];
  /** For the progress that has been made, less the cost of the moves. */
  readonly bonus: number;
  readonly worth: number;
}

export interface Found {
  /** `stop`: a card turns there, or a row is to be dealt. `sorted`: banking wins from there. */
  readonly ending: "stop" | "sorted" | "exhausted" | "gave_up";
  /** Where neither was found, the most promising position, if there is any. */
  readonly best: Node | undefined;
}

export function search(
  network: Network,
  start: Position,
  firstMoves: readonly Move[],
  limits: Limits,
): Found {
  const scored = network.score(start);
  const root: Node = { scored, line: [], bonus: 0, worth: scored.score };
  const canDeal = start.stock.length > 0;
  const stops = canDeal && limits.dealsFreely && !safeBank(start) ? [root] : [];
  const reached: Node[] = [];
  const scoresSeen = new Set<number>();
  const shapesSeen = new Map<string, number>();
  let beam = [{ parent: root, moves: firstMoves }];
  while (beam.length > 0 && reached.length < limits.mostPositions) {
    const level: Node[] = [];
    for (const { parent, moves } of beam) {
      if (scoresSeen.size >= limits.mostPositions) break;
      for (const move of moves) {
        const node = step(network, parent, move);
        if (isSorted(node.scored.position)) return { ending: "sorted", best: node };
        // Scores are so finely graded that an equal one means the same position.
        if (!scoresSeen.has(node.scored.score)) level.push(node);
        scoresSeen.add(node.scored.score);
      }
    }
    reached.push(...level);
    beam = [];
    for (const node of level.sort((one, other) => other.worth - one.worth)) {
      const { position } = node.scored;
      if (isTurning(position)) stops.push(node);
      else if (beam.length < limits.width && isBestOfItsShape(node, shapesSeen)) {
        const moves = limits.movesOf(position);
        if (moves.length > 0) beam.push({ parent: node, moves });
        if (canDeal && (limits.dealsFreely || moves.length === 0)) stops.push(node);
      }
    }
  }
  if (stops.length > 0) return { ending: "stop", best: worthiest(stops) };
  const gaveUp = reached.length >= limits.mostPositions;
  return { ending: gaveUp ? "gave_up" : "exhausted", best: worthiest(reached) };
}

/** Plays the move, banks the card that it was meant to uncover, and makes any safe banks. */
function step(network: Network, parent: Node, move: Move): Node {
  let { bonus } = parent;
  let { position } = parent.scored;
  const line = parent.line.slice();
  const eagerness = position.stock.length > 0 ? EAGERNESS : ENDGAME_EAGERNESS;
  for (let next: Move | undefined = move; next && next.kind !== "deal"; ) {
    bonus += eagerness * progressOf(position, next) - MOVE_COST;
    const uncovers: boolean = purpose(position, next) === "uncover";
    position = play(position, next);
    line.push(next);
    if (uncovers) next = { kind: "bank", source: next.source };
    else next = isTurning(position) ? undefined : safeBank(position);
  }
  const scored = network.score(position, parent.scored);
  return { scored, line, bonus, worth: scored.score + bonus };
}

function isBestOfItsShape({ scored, worth }: Node, shapesSeen: Map<string, number>): boolean {
  const shape = shapeOf(scored.position);
  if ((shapesSeen.get(shape) ?? -Infinity) >= worth) return false;
  shapesSeen.set(shape, worth);
  return true;
}

const worthiest = (nodes: readonly Node[]): Node | undefined =>
  nodes.reduce((best, node) => (node.worth > best.worth ? node : best), nodes[0]);
