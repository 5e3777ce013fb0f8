import { t } from "@lingui/core/macro";
import { computed, type Signal, signal } from "@preact/signals";
import type { Move } from "../../engine/notation.ts";
import type { Position } from "../../engine/position.ts";
import { Announcer } from "../../session/announcer.ts";
import { InputController } from "../../session/input-controller.ts";
import { changeText } from "../../session/table-text.ts";
import type { TableSource } from "./exercise-table.tsx";
import type { Arrow } from "./move-arrows.tsx";

/** Nothing is at stake outside a game, so it deals without asking. */
export class ExerciseInput extends InputController {
  override deal(): void {
    super.deal(true);
  }
}

/** A position in which the player looks for a move. `answer` decides what becomes of each. */
export abstract class Exercise implements TableSource {
  readonly position: Signal<Position>;
  readonly announcer = new Announcer();
  readonly input: InputController;
  /** The move that was just refused, or the one that is being shown. */
  readonly arrow = signal<Arrow | null>(null);
  readonly arrows = computed(() =>
    this.arrow.value && !this.input.held.value ? [this.arrow.value] : [],
  );

  constructor(start: Position) {
    this.position = signal(start);
    const table = {
      position: this.position,
      awaitingCards: signal(false),
      // As in a contest, a tap on a card that has two places asks which is meant.
      game: signal({ seed: null }),
      logState: signal({ nextTurn: [] }),
      play: (move: Move) => {
        this.announcer.clearNotice();
        this.answer(move);
      },
    };
    this.input = new ExerciseInput(table, this.announcer);
  }

  protected abstract answer(move: Move): void;

  /** The move is drawn and not played. The panel's words may not change, so it is also spoken. */
  protected reject(move: Move): void {
    this.arrow.value = { kind: "played", move };
    this.announcer.announce(t`Wrong move.`);
  }

  protected show(position: Position): void {
    this.input.clearSelection();
    this.announcer.clearNotice();
    this.announcer.announce(changeText(this.position.value, position));
    this.arrow.value = null;
    this.position.value = position;
  }
}
