import { type Card, isRed, rank, SUITS, suit } from "../engine/cards.ts";
import { play } from "../engine/moves.ts";
import type { Bank } from "../engine/notation.ts";
import { canBank, isWon, type Position } from "../engine/position.ts";

/**
 * Whether banking this card can never hurt. Both foundations of its suit must be ready for it,
 * since it can matter which copy goes first. No card of the other colour may still need to lie on
 * it, and an ace never does.
 */
export function isSafeToBank({ foundations }: Position, card: Card): boolean {
  return foundations.every((height, pile) => {
    const ace = `A${SUITS[pile >> 1]}`;
    const matters = suit(ace) === suit(card) || (isRed(ace) !== isRed(card) && rank(card) > 2);
    return !matters || height >= rank(card) - 1;
  });
}

export const safeBanks = (position: Position): Bank[] => bankWhile(position, isSafeToBank).banks;

/** The moves that win by banking alone, or null if playing them out does not win. */
export function finishingBanks(position: Position): Bank[] | null {
  const hidden = position.stock.length > 0 || position.columns.some(({ down }) => down.length > 0);
  if (hidden || isWon(position)) return null;
  const { banks, end } = bankWhile(position, () => true);
  return isWon(end) ? banks : null;
}

function bankWhile(start: Position, allows: (position: Position, card: Card) => boolean) {
  const banks: Bank[] = [];
  let end = start;
  for (;;) {
    const position = end;
    const [lowest] = position.columns
      .flatMap(({ up }, source) => up.slice(-1).map((card) => ({ card, source })))
      .filter(({ card }) => canBank(position, card) && allows(position, card))
      .sort((one, other) => rank(one.card) - rank(other.card));
    if (!lowest) return { banks, end };
    banks.push({ kind: "bank", source: lowest.source });
    end = play(position, banks[banks.length - 1]);
  }
}
