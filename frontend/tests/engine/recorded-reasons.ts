// The vectors record the Python engine's English. This gives our codes and parameters in that form.

import type { Objection } from "../../src/engine/rules.ts";
import { LETTERS, type Variant } from "../../src/engine/variants.ts";
import { cardName } from "../../src/locale/cards.ts";

export function asRecorded(objection: Objection | null, variant: Variant): string | null {
  if (!objection) return null;
  const column = "column" in objection && LETTERS[objection.column];
  const card = "card" in objection && cardName(objection.card);
  const beneath = "beneath" in objection && cardName(objection.beneath);
  const needed = "needed" in objection && cardName(objection.needed);
  return {
    stock_empty: "The stock is empty.",
    no_such_column: `${variant.name} has no column ${column}.`,
    column_empty: `Column ${column} is empty.`,
    card_not_turned: "That card has not turned yet.",
    not_next_on_foundation: `The ${card} needs the ${needed} on top of a foundation.`,
    same_column: "The cards are in that column already.",
    too_few_cards: `Column ${column} has too few face-up cards.`,
    not_a_run: "Cards move together only if they run down in alternating colours.",
    space_needs_king: "A space takes only a king, or a run headed by one.",
    wrong_colour: `The ${card} cannot go on the ${beneath}: colours must alternate.`,
    wrong_rank: `The ${card} cannot go on the ${beneath}: it must be one rank lower.`,
  }[objection.code];
}
