import type { Card } from "../engine/cards.ts";

/** The last `count` cards of a column, which are lowest on the screen. */
export interface CardSelection {
  readonly column: number;
  readonly count: number;
}

/** A column, or the foundations. */
export type Target = number | "bank";

/** What is under a pointer. A count of 0 means an empty column, or the area below its cards. */
export type Spot = CardSelection | "stock" | "bank" | null;

export interface TableColumn {
  /** The most deeply covered card comes first. A face-down card is UNKNOWN. */
  readonly cards: readonly Card[];
  readonly down: number;
  /** How many cards at the top can be lifted together. */
  readonly run: number;
  /** For each card, whether it lies on a card that it fits. */
  readonly packed: readonly boolean[];
  /** The foundation that takes the top card, or -1. */
  readonly pile: number;
}

/** A position, reduced to what the table needs for drawing. */
export interface TableState {
  readonly columns: readonly TableColumn[];
  readonly stock: { cards: number; rows: number; skipped: readonly number[] };
  /** The height of each. */
  readonly foundations: readonly number[];
  readonly kingsOnly: boolean;
  /** The columns, the foundations and the stock in words. No frame waits for them. */
  readonly labels: () => string[];
}

export interface Marks {
  readonly style?: "held" | "hinted";
  readonly selection?: CardSelection;
  readonly targets: readonly Target[];
  readonly stock?: boolean;
  readonly twin: Card | null;
}

/** The player's actions, as the table reports them. */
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
