import { computed, type Signal, signal } from "@preact/signals";
import { formatMove, type Move } from "../../engine/notation.ts";
import { opening } from "../../engine/position.ts";
import { Announcer } from "../../session/announcer.ts";
import type { InputController } from "../../session/input-controller.ts";
import { changeText } from "../../session/table-text.ts";
import type { ReportedMove } from "../../sync/report.ts";
import { ExerciseInput } from "../exercise/exercise.ts";
import type { Arrow } from "../exercise/move-arrows.tsx";
import { coachFor } from "../parts/coach-answers.ts";
import type { WrittenGame } from "./game-text.ts";
import { logUpTo, moveNumbers } from "./move-numbers.ts";
import * as trees from "./move-tree.ts";
import { judgeTry, type TryResult } from "./second-try.ts";
import { arrowsOf } from "./study-arrows.ts";

export type Tab = "coach" | "moves" | "unseen" | "solver";

/** The costly move that is being looked at. Its better line and reason wait for "found" or "shown". */
export interface OpenChoice {
  readonly reported: ReportedMove;
  readonly stage: "posed" | "trying" | "found" | "shown";
  readonly result?: TryResult | "judging";
}

/** The state of a study board. Nothing here is stored or sent. */
export class StudyController {
  readonly game: WrittenGame;
  readonly tree: Signal<trees.MoveTree>;
  readonly position = computed(() => trees.positionOf(this.tree.value));
  readonly arrows = computed((): Arrow[] => arrowsOf(this));
  readonly playing = signal(false);
  readonly tab: Signal<Tab>;
  /** Whether the panel is put away, to leave more room for the cards. */
  readonly folded = signal(false);
  readonly choice = signal<OpenChoice | null>(null);
  readonly announcer = new Announcer();
  readonly input: InputController;
  readonly #numbers: number[];

  constructor(game: WrittenGame, tab: Tab) {
    const { deal, log } = game;
    this.game = game;
    this.tab = signal(tab);
    this.#numbers = moveNumbers(log);
    const moves = this.#numbers.slice(1).map((number) => log[number - 1]);
    this.tree = signal(trees.newTree(opening(deal.variant, deal.seed), moves));
    const table = {
      position: this.position,
      awaitingCards: signal(false),
      game: signal({ seed: deal.seed }),
      logState: signal({ nextTurn: [] }),
      play: (move: Move) => this.#play(move),
    };
    this.input = new ExerciseInput(table, this.announcer);
  }

  /** The number that the table gave to the game's nth standing move. */
  gameNumber = (place: number): number => this.#numbers[place];

  /** The log that leads to a place in the line on the table. */
  logAt(place: number): string[] {
    const tree = this.tree.value;
    return logUpTo(this.game.log, tree.line.moves, trees.branchPoint(tree), place);
  }

  /** Moves along the line on the table, and leaves playback running. */
  step = (at: number): void => this.#leaveFor(trees.goTo(this.tree.value, at));

  stepBy = (moves: number): void => this.goTo(this.tree.value.at + moves);

  goTo(at: number, line?: trees.Line): void {
    this.#jump(trees.goTo(this.tree.value, at, line));
  }

  goToGame = (at: number): void => this.goTo(at, trees.gameOf(this.tree.value));

  showLine(kind: trees.LineKind, moves: readonly string[], at: number): void {
    this.#jump(trees.showLine(this.tree.value, kind, moves, at));
  }

  backToGame = (): void => this.#jump(trees.backToGame(this.tree.value));

  removeLine = (): void => this.#jump(trees.removeLine(this.tree.value));

  openChoice(reported: ReportedMove): void {
    this.goToGame(reported.number - 1);
    this.choice.value = { reported, stage: "posed" };
    this.tab.value = "coach";
  }

  closeChoice = (): void => {
    this.backToGame();
    this.choice.value = null;
  };

  tryAgain(reported: ReportedMove): void {
    this.goToGame(reported.number - 1);
    this.choice.value = { reported, stage: "trying" };
  }

  showBetter(reported: ReportedMove, steps = 0): void {
    const before = trees.gameOf(this.tree.value).moves.slice(0, reported.number - 1);
    this.showLine("coach", [...before, ...reported.better], before.length + steps);
    this.choice.value = { reported, stage: "shown" };
  }

  /** Whether the table shows the position in which the open choice was made. */
  get isAtChoice(): boolean {
    const [tree, choice] = [this.tree.value, this.choice.value];
    const isOpen = choice !== null && this.tab.value === "coach";
    return isOpen && tree.at === choice.reported.number - 1 && trees.isInGame(tree);
  }

  #play(move: Move): void {
    const choice = this.choice.value;
    const isTrying = choice?.stage === "trying" && this.tab.value === "coach";
    if (isTrying || (choice?.stage === "posed" && this.isAtChoice)) void this.#try(choice, move);
    else this.#jump(trees.playMove(this.tree.value, formatMove(move)));
  }

  /** A move that fails is not played, so that it shows no card. */
  async #try({ reported }: OpenChoice, move: Move): Promise<void> {
    const judging: OpenChoice = { reported, stage: "trying", result: "judging" };
    this.choice.value = judging;
    this.playing.value = false;
    this.folded.value = false;
    const coach = await coachFor(this.game.deal.variant).catch(() => undefined);
    if (this.choice.value !== judging) return;
    const tree = this.tree.value;
    const start = trees.gameOf(tree).positions[reported.number - 1];
    const result = judgeTry({ start, reported }, trees.positionOf(tree), move, coach);
    const isFound = result === "coachs_move" || result === "as_good";
    if (isFound || result === "undecided") this.#show(trees.playMove(tree, formatMove(move)));
    this.choice.value = { reported, stage: isFound ? "found" : "trying", result };
  }

  #jump(tree: trees.MoveTree): void {
    this.playing.value = false;
    this.#leaveFor(tree);
  }

  /** Going to another position ends a try. */
  #leaveFor(tree: trees.MoveTree): void {
    const choice = this.choice.value;
    if (choice?.stage === "trying")
      this.choice.value = { reported: choice.reported, stage: "posed" };
    // The praise was for one move, and not for whatever follows it.
    if (choice?.stage === "found") this.choice.value = { ...choice, result: undefined };
    this.#show(tree);
  }

  #show(tree: trees.MoveTree): void {
    const [before, after] = [this.position.value, trees.positionOf(tree)];
    this.input.clearSelection();
    this.announcer.clearNotice();
    this.tree.value = tree;
    if (before !== after && !this.playing.value) this.announcer.announce(changeText(before, after));
  }
}
