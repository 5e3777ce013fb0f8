import { signal } from "@preact/signals";
import type { Deal } from "../../engine/deal.ts";
import { play } from "../../engine/moves.ts";
import { type Move, parseMove } from "../../engine/notation.ts";
import { opening, type Position } from "../../engine/position.ts";
import { Exercise } from "./exercise.ts";

export const positionAfter = ({ variant, seed }: Deal, moves: readonly string[]): Position =>
  moves.map(parseMove).reduce(play, opening(variant, seed));

export type Verdict = "found" | "on_the_way" | "wrong";

/** An exercise that ends with one good move. A wrong move is not played, so it shows no card. */
export class FindTheMove<Result extends { verdict: Verdict }> extends Exercise {
  readonly result = signal<Result | null>(null);
  /** The player has asked for the answer, or made a wrong move. */
  neededHelp = false;
  readonly #judge: (position: Position, move: Move) => Result;

  constructor(start: Position, judge: (position: Position, move: Move) => Result) {
    super(start);
    this.#judge = judge;
  }

  get isFound(): boolean {
    return this.result.value?.verdict === "found";
  }

  point(move: Move, from = this.position.value): void {
    this.neededHelp = true;
    this.show(from);
    this.result.value = null;
    this.arrow.value = { kind: "better", move };
  }

  protected answer(move: Move): void {
    if (this.isFound) return;
    const result = this.#judge(this.position.value, move);
    if (result.verdict === "wrong") {
      this.neededHelp = true;
      this.reject(move);
    } else this.show(play(this.position.value, move));
    this.result.value = result;
  }
}
