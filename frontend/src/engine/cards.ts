/** A rank and a suit, such as "4C", or UNKNOWN. */
export type Card = string;

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
export const KING = 13;
export const PACK_SIZE = 104;

/** Stands for a card that the player has not seen. It fits nothing, and nothing fits it. */
export const UNKNOWN: Card = "??";

// The hint asks for ranks millions of times a game, so they are looked up by character code.
const RANK_BY_CODE = Int8Array.from({ length: 128 }, (_, code) => {
  const index = RANKS.indexOf(String.fromCharCode(code));
  return index < 0 ? -9 : index + 1;
});

export const rank = (card: Card): number => RANK_BY_CODE[card.charCodeAt(0)];

export const suit = (card: Card): string => card[1];

export const isRed = (card: Card): boolean => card[1] === "D" || card[1] === "H";

export const fits = (card: Card, beneath: Card): boolean =>
  rank(card) + 1 === rank(beneath) && isRed(card) !== isRed(beneath);
