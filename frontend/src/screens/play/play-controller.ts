import { effect, type Signal, signal, untracked } from "@preact/signals";
import { UNDO } from "../../engine/notation.ts";
import type { Position } from "../../engine/position.ts";
import { Voice } from "../../session/announcer.ts";
import { Adviser } from "../../session/hint-controller.ts";
import { Hand } from "../../session/input-controller.ts";
import { Session } from "../../session/session.ts";
import { changeWords, tableWords } from "../../session/table-text.ts";
import { isSealed, type StoredGame } from "../../store/game.ts";
import { changeSettings, settings } from "../../store/settings.ts";

export type Sheet = "new" | "deal" | "menu" | "settings" | "keys" | "verdict" | "win";

/** One game's stay on the table, and the commands that buttons and keys share. */
export class Sitting {
  readonly session: Session;
  readonly voice = new Voice();
  readonly hand: Hand;
  readonly adviser: Adviser;
  readonly sheet = signal<Sheet | null>(null);
  /** The position, once nothing is held or hinted that belonged to the one before. */
  readonly shown: Signal<Position>;
  readonly #stopNarrating: () => void;

  constructor(game: StoredGame) {
    this.session = new Session(game);
    this.adviser = new Adviser(this.session, this.voice);
    this.hand = new Hand(this.session, this.voice, this.adviser.shown);
    this.shown = signal(this.session.position.value);
    this.adviser.reconsider();
    this.#stopNarrating = effect(() => {
      const position = this.session.position.value;
      untracked(() => this.#cardsChanged(this.shown.value, position));
    });
  }

  close(): void {
    this.#stopNarrating();
    this.adviser.close();
    this.session.close();
  }

  undo = (): void => {
    const { line, won } = this.session;
    if (won.value) this.voice.refuse("The game is won.");
    else if (line.value.steps.length === 0) this.voice.refuse("There is nothing to undo.");
    else this.session.undo();
  };

  redo = (): void => {
    if (this.session.redo().length === 0) this.voice.refuse("There is nothing to redo.");
  };

  hint = (): void => {
    this.hand.letGo();
    this.adviser.next();
  };

  finish = (): void => {
    if (this.session.finishNow().length === 0)
      this.voice.refuse("Banking alone cannot finish yet.");
  };

  pause = (): void => {
    const { game, paused, won } = this.session;
    if (isSealed(game.value))
      this.voice.refuse("This game’s clock is the server’s, and never pauses.");
    else paused.value = !paused.value && !won.value;
  };

  readTable = (): void => this.voice.announce(tableWords(this.session.position.value));

  open = (sheet: Sheet | null) => (): void => {
    this.sheet.value = sheet;
  };

  #cardsChanged(before: Position, after: Position): void {
    if (before === after) return;
    this.shown.value = after;
    this.hand.letGo();
    this.voice.hush();
    this.adviser.reconsider();
    const { game, won, finish } = this.session;
    const undone = game.value.log.at(-1) === UNDO ? "Undone. " : "";
    const howToFinish = settings.value.shortcuts
      ? " Press F to finish."
      : " The Finish button will bank the rest.";
    const ending = won.value ? " You won." : finish.value ? howToFinish : "";
    this.voice.announce(undone + changeWords(before, after) + ending);
    if (!settings.value.welcomed) changeSettings({ welcomed: true });
  }
}
