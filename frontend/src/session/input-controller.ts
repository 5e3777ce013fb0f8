import { t } from "@lingui/core/macro";
import { type ReadonlySignal, signal } from "@preact/signals";
import { type Card, UNKNOWN } from "../engine/cards.ts";
import { type Bank, DEAL, formatMove, type Move, type Shift } from "../engine/notation.ts";
import { canBank, type Position, runLength } from "../engine/position.ts";
import { candidates } from "../engine/purposes.ts";
import { objection } from "../engine/rules.ts";
import { cardName } from "../locale/cards.ts";
import { neededPlaceText, objectionText } from "../locale/objections.ts";
import { isSealed } from "../store/game.ts";
import { settings } from "../store/settings.ts";
import { reachable } from "../sync/loop.ts";
import type { CardSelection, Gestures, Spot, Target } from "../table/types.ts";
import type { Announcer } from "./announcer.ts";
import {
  bestTarget,
  moveOf,
  movesFrom,
  nearestSelection,
  selectionOf,
  targetOf,
  targetsFor,
} from "./move-targets.ts";
import { selectionName, targetNames } from "./table-text.ts";

/** What moves are played on: a Session, or the study board. */
export interface Playable {
  readonly position: ReadonlySignal<Position>;
  readonly awaitingCards: ReadonlySignal<boolean>;
  readonly game: ReadonlySignal<{ seed: string | null }>;
  readonly logState: ReadonlySignal<{ nextTurn: readonly string[] }>;
  play(move: Move): unknown;
}

/** Turns what the player does at the table into moves, or says why it cannot. */
export class InputController implements Gestures {
  readonly held = signal<CardSelection | null>(null);
  /** The card under the pointer. Both of its copies are highlighted. */
  readonly pointedAt = signal<Card | null>(null);
  readonly askingToDeal = signal(false);
  /** Asked before each legal move. The coach sets it, to warn of a costly one. */
  holdsBack: ((move: Move) => boolean) | undefined;
  readonly #session: Playable;
  readonly #announcer: Announcer;
  readonly #hinted: ReadonlySignal<Move | null>;

  /** `hinted` is the move that the hint is showing, if any. */
  constructor(
    session: Playable,
    announcer: Announcer,
    hinted: ReadonlySignal<Move | null> = signal(null),
  ) {
    this.#hinted = hinted;
    this.#session = session;
    this.#announcer = announcer;
  }

  get #position() {
    return this.#session.position.value;
  }

  /** Call this whenever the position changes, even from another tab or device. */
  clearSelection(): void {
    this.held.value = null;
    this.pointedAt.value = null;
  }

  point(selection: CardSelection | null): void {
    this.pointedAt.value =
      (selection && this.#position.columns[selection.column].up.at(-selection.count)) ?? null;
  }

  lift(selection: CardSelection): Target[] | null {
    return this.#canLift(selection) ? targetsFor(this.#position, selection) : null;
  }

  drop(selection: CardSelection, target: Target): void {
    if (target === "bank" && selection.count > 1)
      this.#announcer.refuse(t`Cards are banked one at a time.`);
    else this.#try(moveOf(selection, target));
  }

  tap(spot: Spot, cramped = false): void {
    const held = this.held.value;
    this.clearSelection();
    if (spot === "stock") return this.deal();
    if (spot === "bank") {
      // Only one card can be banked, so with a run held this banks its last card.
      return held
        ? this.bank(held.column)
        : this.#announcer.refuse(t`Only Undo can take a card back from a foundation.`);
    }
    if (!spot) return;
    if (held && held.column !== spot.column) {
      const isTarget = targetsFor(this.#position, held).includes(spot.column);
      const isAnotherPick = spot.count > 0 && targetsFor(this.#position, spot).length > 0;
      return isTarget || !isAnotherPick ? this.drop(held, spot.column) : this.hold(spot);
    }
    if (spot.count > 0 && spot.count !== held?.count) this.#tapCards(spot, cramped);
  }

  /** Picks cards up, to be put down by the next tap or key. */
  hold(selection: CardSelection): void {
    if (!this.#canMove(selection)) return;
    const toTargets = targetNames(this.#position, targetsFor(this.#position, selection));
    this.held.value = selection;
    this.point(selection);
    const last = this.#position.columns[selection.column].up.at(-1) as Card;
    const banks = selection.count > 1 && canBank(this.#position, last);
    const cards = selectionName(this.#position, selection);
    const holding = t`Holding ${cards}. It can go ${toTargets}.`;
    const aside = banks ? t`The ${{ card: cardName(last) }} can go to a foundation.` : "";
    this.#announcer.announce(`${holding} ${aside}`.trim());
  }

  /** A column chosen by key or screen reader: the first is the source, the second the target. */
  choose(column: number): void {
    const held = this.held.value;
    const cards = this.#position.columns[column];
    const hinted = this.#hintFrom(column);
    if (!held) {
      if (hinted) return this.hold(selectionOf(hinted));
      if (cards.up.length === 0)
        return this.#announcer.refuse(t`Column ${{ column: column + 1 }} is empty.`);
      const run = { column, count: Math.max(1, runLength(cards)) };
      return this.hold(nearestSelection(this.#position, run) ?? run);
    }
    this.clearSelection();
    if (column === held.column) {
      const isHinted = hinted && selectionOf(hinted).count === held.count;
      return this.drop(held, isHinted ? targetOf(hinted) : bestTarget(this.#position, held));
    }
    // If only one part of the run fits the target, move that part whatever size is held.
    const fitting = movesFrom(this.#position, held.column).filter((m) => targetOf(m) === column);
    this.drop(fitting.length === 1 ? selectionOf(fitting[0]) : held, column);
  }

  /** Selects the next larger or smaller part of the run that has a legal move. */
  resize(direction: 1 | -1): void {
    const held = this.held.value;
    if (!held) return;
    const sizes = movesFrom(this.#position, held.column)
      .map((move) => selectionOf(move).count)
      .filter((count) => (count - held.count) * direction > 0);
    if (sizes.length === 0) return;
    this.hold({ ...held, count: direction > 0 ? Math.min(...sizes) : Math.max(...sizes) });
  }

  bank(column = this.held.value?.column): void {
    this.clearSelection();
    if (column === undefined) this.#announcer.refuse(t`Choose a column first.`);
    else if (this.#position.columns[column].up.length === 0) this.choose(column);
    else this.#try({ kind: "bank", source: column });
  }

  bankCard({ column, count }: CardSelection): void {
    if (count === 1) return this.bank(column);
    this.clearSelection();
    this.#announcer.refuse(t`Only the last card of a column can be banked.`);
  }

  deal(confirmed = this.#hinted.value?.kind === "deal"): void {
    const { awaitingCards } = this.#session;
    const canDeal = this.#position.stock.length > 0;
    const hesitates = settings.value.confirmDeal && !confirmed && canDeal;
    this.askingToDeal.value = hesitates && candidates(this.#position).length > 0;
    if (this.askingToDeal.value) return;
    if (awaitingCards.value && !reachable.value) {
      this.#announcer.refuse(
        t`That would bury a card that you have not seen. Wait for the connection.`,
      );
    } else this.#try(DEAL);
  }

  #hintFrom(column: number): Shift | Bank | undefined {
    const move = this.#hinted.value;
    return move && move.kind !== "deal" && move.source === column ? move : undefined;
  }

  #tapCards(tapped: CardSelection, cramped: boolean): void {
    const hinted = this.#hintFrom(tapped.column);
    // The whole hinted run is highlighted, so a tap on any of its cards plays the hint.
    if (hinted && tapped.count <= selectionOf(hinted).count && settings.value.tap !== "select") {
      return this.#try(hinted);
    }
    // A finger covers several cards of a tight column, so a tap one card off selects the movable
    // run.
    const near = cramped ? nearestSelection(this.#position, tapped) : undefined;
    if (near && Math.abs(near.count - tapped.count) === 1) return this.hold(near);
    if (!this.#canMove(tapped)) return;
    const move = moveOf(tapped, bestTarget(this.#position, tapped));
    const { tap } = settings.value;
    const justUndone = this.#session.logState.value.nextTurn[0] === formatMove(move);
    const careful = tap === "ask" || isSealed(this.#session.game.value) || justUndone;
    const ambiguous = targetsFor(this.#position, tapped).length > 1;
    if (tap === "select" || (careful && ambiguous)) this.hold(tapped);
    else this.#try(move);
  }

  #canLift(selection: CardSelection): boolean {
    const column = this.#position.columns[selection.column];
    const card = column.up.at(-selection.count);
    if (selection.count <= runLength(column)) return true;
    this.point(selection);
    if (!card) this.#announcer.refuse(t`A face-down card turns up when it is uncovered.`);
    else if (card === UNKNOWN) this.#announcer.refuse(t`That card has not turned yet.`);
    else {
      const text = t`The ${{ card: cardName(card) }} cannot be lifted: the cards on it do not run down in alternating colours.`;
      this.#announcer.refuse(text, selection);
    }
    return false;
  }

  #canMove(selection: CardSelection): boolean {
    if (!this.#canLift(selection)) return false;
    if (targetsFor(this.#position, selection).length > 0) return true;
    this.point(selection);
    const { column, count } = selection;
    const head = this.#position.columns[column].up.at(-count) as Card;
    const card = cardName(head);
    const text =
      count > 1
        ? t`The run of ${count} from the ${card} has nowhere to go.`
        : t`The ${card} has nowhere to go.`;
    this.#announcer.refuse(`${text} ${neededPlaceText(head, this.#position.variant)}`, selection);
    return false;
  }

  #try(move: Move): void {
    const reason = objection(this.#position, move);
    if (reason) this.#announcer.refuse(objectionText(reason));
    else if (!this.holdsBack?.(move)) this.#session.play(move);
  }
}
