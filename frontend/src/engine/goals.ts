// What a puzzle asks for, and every shortest way to do it. games/puzzles/goals.py has the same rules.

import { play } from "./moves.ts";
import type { Move } from "./notation.ts";
import { banked, isWon, masked, type Position } from "./position.ts";
import { fingerprint } from "./purposes.ts";
import { legalMoves } from "./rules.ts";

export interface Goal {
  readonly kind: "turn" | "space" | "bank" | "win";
  /** How many more to bank. */
  readonly cards?: number;
  readonly moves: number;
}

const faceDown = ({ columns }: Position) => columns.reduce((sum, { down }) => sum + down.length, 0);
const spaces = ({ columns }: Position) => columns.filter(({ up }) => up.length === 0).length;

export function isReached({ kind, cards = 0 }: Goal, start: Position, position: Position): boolean {
  if (kind === "turn") return faceDown(position) < faceDown(start);
  if (kind === "space") return spaces(position) > spaces(start);
  return kind === "win" ? isWon(position) : banked(position) - banked(start) >= cards;
}

/** Found by a full search, which the puzzle was chosen to keep small. */
export class Solutions {
  /** For each number of moves made, the fingerprints of the positions that lie on a solution. */
  readonly #onTheWay: Set<string>[] = [];

  constructor(start: Position, goal: Goal) {
    const levels = levelsFrom(masked(start), goal.moves);
    for (let made = goal.moves; made >= 0; made--) {
      const leadsOn = ({ position, following }: Visited) =>
        made === goal.moves
          ? isReached(goal, start, position)
          : following.some((key) => this.#onTheWay[made + 1].has(key));
      const keys = [...levels[made]].filter(([, visited]) => leadsOn(visited)).map(([key]) => key);
      this.#onTheWay[made] = new Set(keys);
    }
  }

  /** Whether the goal can still be reached in time, if this move follows the `made` so far. */
  allows(position: Position, made: number, move: Move): boolean {
    if (move.kind === "deal") return false;
    return this.#onTheWay[made + 1]?.has(fingerprint(play(masked(position), move))) ?? false;
  }

  next(position: Position, made: number): Move | undefined {
    return legalMoves(position).find((move) => this.allows(position, made, move));
  }
}

interface Visited {
  readonly position: Position;
  readonly following: string[];
}

function levelsFrom(start: Position, depth: number): Map<string, Visited>[] {
  const levels = [
    new Map<string, Visited>([[fingerprint(start), { position: start, following: [] }]]),
  ];
  const seen = new Set(levels[0].keys());
  for (let made = 0; made < depth; made++) {
    const next = new Map<string, Visited>();
    for (const { position, following } of levels[made].values()) {
      if (faceDown(position) < faceDown(start)) continue;
      for (const move of legalMoves(position).filter(({ kind }) => kind !== "deal")) {
        const after = play(position, move);
        const key = fingerprint(after);
        following.push(key);
        if (!seen.has(key)) next.set(key, { position: after, following: [] });
        seen.add(key);
      }
    }
    levels.push(next);
  }
  return levels;
}
