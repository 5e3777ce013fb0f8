import { type Card, RANKS, rank, SUITS } from "../../engine/cards.ts";
import { firstPile, type Position } from "../../engine/position.ts";

export interface UnseenCard {
  readonly card: Card;
  readonly copies: number;
}

/** For each suit, the cards that are face down or in the stock. It reads only what is face up. */
export function unseenCards({ columns, foundations }: Position): UnseenCard[][] {
  const faceUp = columns.flatMap(({ up }) => up);
  const copiesOf = (card: Card): number => {
    const piles = foundations.slice(firstPile(card), firstPile(card) + 2);
    const unbanked = piles.filter((height) => height < rank(card)).length;
    return unbanked - faceUp.filter((other) => other === card).length;
  };
  return [...SUITS].map((suit) =>
    [...RANKS]
      .map((letter) => ({ card: letter + suit, copies: copiesOf(letter + suit) }))
      .filter(({ copies }) => copies > 0),
  );
}
