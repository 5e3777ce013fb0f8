// What cards are called. Move notation and stored cards never change with the language.

import { t } from "@lingui/core/macro";
import { type Card, rank, SUITS, suit, UNKNOWN } from "../engine/cards.ts";

/** The letter or number printed on a card: "A", "2", "10" or, in German, "B" for the jack. */
export function rankLetter(card: Card): string {
  const letters: Record<string, string> = {
    A: t({ message: "A", context: "letter on an ace" }),
    J: t({ message: "J", context: "letter on a jack" }),
    Q: t({ message: "Q", context: "letter on a queen" }),
    K: t({ message: "K", context: "letter on a king" }),
  };
  return letters[card[0]] ?? String(rank(card));
}

export function rankName(card: Card): string {
  const names: Record<string, string> = { A: t`ace`, J: t`jack`, Q: t`queen`, K: t`king` };
  return names[card[0]] ?? String(rank(card));
}

export const suitName = (letter: string): string =>
  [t`clubs`, t`diamonds`, t`hearts`, t`spades`][SUITS.indexOf(letter)];

export const cardName = (card: Card): string =>
  card === UNKNOWN ? t`unseen card` : fullName(rankName(card), suitName(suit(card)));

const fullName = (rank: string, suit: string): string => t`${rank} of ${suit}`;
