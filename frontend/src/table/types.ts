import type { Card } from "../engine/cards.ts";

/** The top `count` cards of a column. */
export interface CardSelection {
  readonly column: number;
  readonly count: number;
}

/** A column, or the foundations. */
export type Target = number | "bank";

/** What is under a pointer. A grip of no cards is a space, or the felt below a column. */
export type Spot = CardSelection | "stock" | "bank" | null;

export interface TableColumn {
  /** From bottom to top, with UNKNOWN for a back. */
  readonly cards: readonly Card[];
  readonly down: number;
  /** How many cards at the top can be lifted together. */
  readonly run: number;
  /** For each card, whether it lies on a card that it fits. */
  readonly packed: readonly boolean[];
  /** The foundation that takes the top card, or -1. */
  readonly pile: number;
  readonly label: string;
}

/** All that the table is told about a position. */
export interface TableState {
  readonly columns: readonly TableColumn[];
  readonly stock: { cards: number; rows: number; skipped: readonly number[]; label: string };
  readonly foundations: { heights: readonly number[]; label: string };
  readonly kingsOnly: boolean;
}

export interface Marks {
  readonly style?: "held" | "hinted";
  readonly selection?: CardSelection;
  readonly targets: readonly Target[];
  readonly stock?: boolean;
  readonly twin: Card | null;
}

/** What the table reports. */
export interface Gestures {
  /** `cramped` says that the column's strips are thinner than a finger. */
  tap(spot: Spot, cramped?: boolean): void;
  /** A long press. */
  hold(selection: CardSelection): void;
  /** A drag begins. The answer is where the cards may go, or null if they cannot be lifted. */
  lift(selection: CardSelection): Target[] | null;
  drop(selection: CardSelection, target: Target): void;
  /** A right click. */
  bankCard(selection: CardSelection): void;
  /** A column was activated by keyboard or screen reader. */
  choose(column: number): void;
  /** The mouse is over a card, or over none. */
  point(selection: CardSelection | null): void;
}
