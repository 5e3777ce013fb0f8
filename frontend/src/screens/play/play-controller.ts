import { t } from "@lingui/core/macro";
import { effect, type Signal, signal, untracked } from "@preact/signals";
import { UNDO } from "../../engine/notation.ts";
import type { Position } from "../../engine/position.ts";
import { Announcer } from "../../session/announcer.ts";
import { HintController } from "../../session/hint-controller.ts";
import { InputController } from "../../session/input-controller.ts";
import { Session } from "../../session/session.ts";
import { changeText, tableText } from "../../session/table-text.ts";
import { isSealed, type StoredGame } from "../../store/game.ts";
import { changeSettings, settings } from "../../store/settings.ts";
import { afterCards } from "../../table/first-frame.ts";
import type { Table } from "../../table/table.ts";
import { loadAdvice } from "./load-advice.ts";

export type DialogName =
  "new" | "deal" | "menu" | "settings" | "display" | "keys" | "verdict" | "coach" | "win";

/**
 * Connects one game's session, input, hints and dialogs, and holds the commands of its buttons and
 * keys.
 */
export class PlayController {
  readonly session: Session;
  readonly announcer = new Announcer();
  readonly input: InputController;
  readonly hints: HintController;
  readonly openDialog = signal<DialogName | null>(null);
  /** The position to draw. It changes together with clearing the previous selection and hint. */
  readonly shown: Signal<Position>;
  /** Set once the table is on the page. */
  table: Table | undefined;
  readonly #stopNarrating: () => void;

  constructor(game: StoredGame) {
    this.session = new Session(game);
    this.hints = new HintController(this.session, this.announcer);
    this.input = new InputController(this.session, this.announcer, this.hints.shown);
    this.shown = signal(this.session.position.value);
    this.hints.reset();
    this.#stopNarrating = effect(() => {
      const position = this.session.position.value;
      untracked(() => this.#cardsChanged(this.shown.value, position));
    });
  }

  close(): void {
    this.#stopNarrating();
    this.hints.close();
    this.session.close();
  }

  undo = (): void => {
    const { logState, won } = this.session;
    if (won.value) this.announcer.refuse(t`The game is won.`);
    else if (logState.value.steps.length === 0) this.announcer.refuse(t`There is nothing to undo.`);
    else this.session.undo();
  };

  redo = (): void => {
    if (this.session.redo().length === 0) this.announcer.refuse(t`There is nothing to redo.`);
  };

  hint = (): void => {
    this.input.clearSelection();
    this.hints.next();
    loadAdvice();
  };

  finish = (): void => {
    if (this.session.finishNow().length === 0)
      this.announcer.refuse(t`The game cannot be finished automatically yet.`);
  };

  pause = (): void => {
    const { game, paused, won } = this.session;
    if (isSealed(game.value))
      this.announcer.refuse(t`The clock of a daily or a race never pauses.`);
    else paused.value = !paused.value && !won.value;
  };

  readTable = (): void => this.announcer.announce(tableText(this.session.position.value));

  open = (openDialog: DialogName | null) => (): void => {
    this.openDialog.value = openDialog;
  };

  #cardsChanged(before: Position, after: Position): void {
    if (before === after) return;
    this.shown.value = after;
    this.input.clearSelection();
    this.announcer.clearNotice();
    this.hints.reset();
    afterCards(() => this.#narrate(before, after));
  }

  #narrate(before: Position, after: Position): void {
    const { game, won, finish } = this.session;
    const undone = game.value.log.at(-1) === UNDO ? t`Undone.` : "";
    const howToFinish = settings.value.shortcuts
      ? t`Press F to finish.`
      : t`The Finish button will bank the rest.`;
    const ending = won.value ? t`You won.` : finish.value ? howToFinish : "";
    this.announcer.announce(`${undone} ${changeText(before, after)} ${ending}`.trim());
    if (!settings.value.welcomed) changeSettings({ welcomed: true });
    loadAdvice();
  }
}
