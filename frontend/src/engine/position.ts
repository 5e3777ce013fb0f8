import { type Card, fits, PACK_SIZE, rank, SUITS, suit, UNKNOWN } from "./cards.ts";
import { shuffledPack } from "./shuffle.ts";
import { LETTERS, type Variant } from "./variants.ts";

/** Each list starts with the most deeply covered card. */
export interface Column {
  readonly down: readonly Card[];
  readonly up: readonly Card[];
}

export interface Position {
  readonly variant: Variant;
  readonly columns: readonly Column[];
  /** In dealing order. */
  readonly stock: readonly Card[];
  /** The height of each pile: two of clubs, then diamonds, hearts and spades. */
  readonly foundations: readonly number[];
}

export const EMPTY_FOUNDATIONS: readonly number[] = Array(8).fill(0);

export function opening(variant: Variant, seed: string): Position {
  const stock = shuffledPack(BigInt(seed));
  const columns = Array.from({ length: variant.columns }, () => ({
    down: [] as Card[],
    up: [] as Card[],
  }));
  for (const letter of variant.passes.join("")) {
    const column = columns[LETTERS.indexOf(letter)];
    (variant.passesFaceUp ? column.up : column.down).push(stock.shift() as Card);
  }
  for (const column of columns) column.up.push(stock.shift() as Card);
  return { variant, columns, stock, foundations: EMPTY_FOUNDATIONS };
}

/** The position as a player sees it. */
export const masked = (position: Position): Position => ({
  ...position,
  columns: position.columns.map(({ down, up }) => ({ down: down.map(() => UNKNOWN), up })),
  stock: position.stock.map(() => UNKNOWN),
});

export const banked = (position: Position): number =>
  position.foundations.reduce((sum, height) => sum + height);

export const isWon = (position: Position): boolean => banked(position) === PACK_SIZE;

/** How many cards at the top of a column can be lifted together. */
export function runLength({ up }: Column): number {
  if (up.length === 0 || up[up.length - 1] === UNKNOWN) return 0;
  let length = 1;
  while (length < up.length && fits(up[up.length - length], up[up.length - length - 1])) length++;
  return length;
}

export const firstPile = (card: Card): number => 2 * SUITS.indexOf(suit(card));

/** The foundation that takes this card, or -1. */
export function pileFor(position: Position, card: Card): number {
  if (card === UNKNOWN) return -1;
  const first = firstPile(card);
  if (position.foundations[first] === rank(card) - 1) return first;
  return position.foundations[first + 1] === rank(card) - 1 ? first + 1 : -1;
}

export const canBank = (position: Position, card: Card | undefined): boolean =>
  card !== undefined && pileFor(position, card) >= 0;
