import { t } from "@lingui/core/macro";
import { type Card, isRed, KING, RANKS, rank } from "../engine/cards.ts";
import type { Objection } from "../engine/rules.ts";
import type { Variant } from "../engine/variants.ts";
import { cardName } from "./cards.ts";

export function objectionText(objection: Objection): string {
  const column = "column" in objection ? objection.column + 1 : 0;
  const card = "card" in objection ? cardName(objection.card) : "";
  const beneath = "beneath" in objection ? cardName(objection.beneath) : "";
  switch (objection.code) {
    case "stock_empty":
      return t`The stock is empty.`;
    case "no_such_column":
      return t`There is no column ${column}.`;
    case "column_empty":
      return t`Column ${column} is empty.`;
    case "card_not_turned":
      return t`That card has not turned yet.`;
    case "not_next_on_foundation":
      return t`The ${card} needs the ${{ needed: cardName(objection.needed) }} on a foundation first.`;
    case "same_column":
      return t`The cards are in that column already.`;
    case "too_few_cards":
      return t`Column ${column} has too few face-up cards.`;
    case "not_a_run":
      return t`Cards move together only if they run down in alternating colours.`;
    case "space_needs_king":
      return t`A space takes only a king, or a run that starts with one.`;
    case "wrong_colour":
      return t`The ${card} cannot go on the ${beneath}: colours must alternate.`;
    case "wrong_rank":
      return t`The ${card} cannot go on the ${beneath}: the card beneath must be one rank higher, and of the other colour.`;
  }
}

/** What a card that has no move is waiting for in the columns. */
export function neededPlaceText(card: Card, { spacesTakeKingsOnly }: Variant): string {
  if (rank(card) === KING) return t`It needs an empty column.`;
  const [one, other] = [...(isRed(card) ? "CS" : "DH")].map((suit) =>
    cardName(RANKS[rank(card)] + suit),
  );
  return spacesTakeKingsOnly
    ? t`It needs the ${one} or the ${other} at the end of a column.`
    : t`It needs the ${one}, the ${other} or an empty column.`;
}
