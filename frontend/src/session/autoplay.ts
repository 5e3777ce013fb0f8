import { type Card, isRed, rank, SUITS, suit } from "../engine/cards.ts";
import { play } from "../engine/moves.ts";
import type { Bank } from "../engine/notation.ts";
import { canBank, isWon, type Position } from "../engine/position.ts";

/**
 * With two decks it matters which twin goes up first, so both piles of the card's own suit must
 * be ready for it. And no card of the other colour may still need it to lie on; no ace ever does.
 */
export function isSafeToBank({ foundations }: Position, card: Card): boolean {
  return foundations.every((height, pile) => {
    const ace = `A${SUITS[pile >> 1]}`;
    const matters = suit(ace) === suit(card) || (isRed(ace) !== isRed(card) && rank(card) > 2);
    return !matters || height >= rank(card) - 1;
  });
}

export const safeBanks = (position: Position): Bank[] => bankWhile(position, isSafeToBank).banks;

/** The banks that win from here, or null. They are tried out, never assumed. */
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
