import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import { UNKNOWN } from "../../engine/cards.ts";
import { Solutions } from "../../engine/goals.ts";
import { play } from "../../engine/moves.ts";
import { formatMove, type Move } from "../../engine/notation.ts";
import type { Position } from "../../engine/position.ts";
import type { Puzzle } from "../../sync/shipped-puzzles.ts";
import { Exercise } from "../exercise/exercise.ts";
import { unseenCards } from "../study/unseen-cards.ts";

export type Stage = "solving" | "wrong" | "solved" | "showing" | "shown";

/** Judges each move at once. A wrong one is not played, and the player may try another. */
export class PuzzleExercise extends Exercise {
  readonly puzzle: Puzzle;
  readonly stage = signal<Stage>("solving");
  readonly line = signal<Move[]>([]);
  /** Undefined until the first try has ended. */
  solvedAtOnce: boolean | undefined;
  readonly #start: Position;
  readonly #solutions: Solutions;
  readonly #onFirstTry: (moves: string[], solved: boolean) => void;

  constructor(puzzle: Puzzle, onFirstTry: (moves: string[], solved: boolean) => void) {
    super(withCardsToTurn(puzzle.position));
    this.puzzle = puzzle;
    this.#start = this.position.peek();
    this.#solutions = new Solutions(puzzle.position, puzzle.goal);
    this.#onFirstTry = onFirstTry;
  }

  restart = (): void => {
    this.line.value = [];
    this.stage.value = "solving";
    this.show(this.#start);
  };

  /** From the start, with an arrow for each move. The player plays it, or presses a button. */
  showSolution = (): void => {
    this.#endFirstTry(this.line.value, false);
    this.restart();
    this.stage.value = "showing";
    this.#pointAtNext();
  };

  playShown = (): void => {
    if (this.stage.value === "showing" && this.arrow.value) this.answer(this.arrow.value.move);
  };

  protected answer(move: Move): void {
    const [position, stage] = [this.position.value, this.stage.value];
    if (stage === "solved" || stage === "shown") return;
    // The stock is easily touched by mistake, and is never the answer.
    if (move.kind === "deal") return this.announcer.refuse(t`A puzzle is solved without dealing.`);
    const line = [...this.line.value, move];
    if (!this.#solutions.allows(position, line.length - 1, move)) {
      if (stage === "showing") return;
      this.reject(move);
      this.stage.value = "wrong";
      return this.#endFirstTry(line, false);
    }
    this.line.value = line;
    this.show(play(position, move));
    const isComplete = line.length === this.puzzle.goal.moves;
    if (stage !== "showing") this.stage.value = isComplete ? "solved" : "solving";
    else if (isComplete) this.stage.value = "shown";
    else this.#pointAtNext();
    if (isComplete) this.#endFirstTry(line, true);
  }

  #pointAtNext(): void {
    const move = this.#solutions.next(this.position.value, this.line.value.length) as Move;
    this.arrow.value = { kind: "better", move };
  }

  #endFirstTry(line: readonly Move[], solved: boolean): void {
    if (this.solvedAtOnce !== undefined) return;
    this.solvedAtOnce = solved;
    this.#onFirstTry(line.map(formatMove), solved);
  }
}

/** A puzzle has no hidden cards. So that one can be seen to turn, any unseen card stands in. */
function withCardsToTurn(position: Position): Position {
  const standIn = unseenCards(position).flat().at(-1)?.card ?? UNKNOWN;
  const columns = position.columns.map(({ down, up }) => ({ down: down.map(() => standIn), up }));
  return { ...position, columns };
}
