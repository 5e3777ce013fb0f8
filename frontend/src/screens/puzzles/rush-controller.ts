import { type Signal, signal } from "@preact/signals";
import { type Attempt, forgetUnsent, keepUnsent } from "../../store/unsent-practice.ts";
import { keepPracticeUploaded, uploadPractice } from "../../sync/practice.ts";
import { near, type Puzzle } from "../../sync/shipped-puzzles.ts";
import { PuzzleExercise } from "./puzzle-exercise.ts";

export const RUSH_SECONDS = 180;
// As in games/puzzles/rush.py.
export const MISSES = 3;
const MOST_PUZZLES = 100;

const FIRST_RATING = 700;
const RATING_STEP = 35;
/** Long enough to see the last card land, or the wrong move's arrow. */
const PAUSE_MS = { solved: 800, missed: 1800 };

/** Ever harder puzzles against the clock, with one try at each. */
export class RushController {
  readonly exercise: Signal<PuzzleExercise>;
  readonly score = signal(0);
  readonly missed = signal<string[]>([]);
  readonly isOver = signal(false);
  readonly #endsAt = Date.now() + 1000 * RUSH_SECONDS;
  readonly #attempts: Attempt[] = [];
  readonly #timer = setTimeout(() => this.end(), 1000 * RUSH_SECONDS);
  #unused: readonly Puzzle[];
  #key: string | undefined;

  constructor(puzzles: readonly Puzzle[]) {
    this.#unused = puzzles;
    this.exercise = signal(this.#nextExercise());
  }

  get secondsLeft(): number {
    return Math.max(0, Math.ceil((this.#endsAt - Date.now()) / 1000));
  }

  end(): void {
    clearTimeout(this.#timer);
    this.isOver.value = true;
    keepPracticeUploaded();
    void uploadPractice();
  }

  #nextExercise(): PuzzleExercise {
    const puzzle = near(this.#unused, FIRST_RATING + RATING_STEP * this.score.peek()) as Puzzle;
    this.#unused = this.#unused.filter((other) => other !== puzzle);
    return new PuzzleExercise(puzzle, (moves, solved) => this.#answered(puzzle.id, moves, solved));
  }

  #answered(puzzle: string, moves: string[], solved: boolean): void {
    // A timer stops while the device sleeps.
    if (this.isOver.value || this.secondsLeft === 0) return this.end();
    this.#attempts.push({ puzzle, moves });
    if (solved) this.#countSolved();
    else this.missed.value = [...this.missed.value, puzzle];
    const isLast = this.missed.value.length === MISSES || this.#attempts.length === MOST_PUZZLES;
    setTimeout(
      () => {
        if (isLast) this.end();
        else this.exercise.value = this.#nextExercise();
      },
      PAUSE_MS[solved ? "solved" : "missed"],
    );
  }

  /** Stored each time, so that a rush which is interrupted still counts as far as it got. */
  #countSolved(): void {
    const [earlier, score] = [this.#key, ++this.score.value];
    this.#key = keepUnsent({ kind: "rush", attempts: [...this.#attempts], score }).key;
    if (earlier) forgetUnsent(earlier);
  }
}
