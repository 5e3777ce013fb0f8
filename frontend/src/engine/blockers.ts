// What keeps the foundations from growing, in a position whose stock is empty.

import { type Card, KING, RANKS, SUITS } from "./cards.ts";
import { type Position, runLength } from "./position.ts";

export interface Buried {
  /** A foundation needs it next. */
  readonly card: Card;
  readonly column: number;
  /** The card that must move first, with the run on it. */
  readonly under: Card;
  /** How many cards lie on it. */
  readonly depth: number;
}

/** The needed cards that are covered, the nearest first, and those of which no copy shows. */
export function blockers({ columns, foundations }: Position): {
  buried: Buried[];
  faceDown: Card[];
} {
  const needed = new Set(
    foundations.flatMap((height, pile) => (height < KING ? RANKS[height] + SUITS[pile >> 1] : [])),
  );
  const buried: Buried[] = [];
  const faceDown: Card[] = [];
  for (const card of needed) {
    const copies = columns.flatMap((cards, column) => {
      const { up } = cards;
      const depth = up.length - 1 - up.lastIndexOf(card);
      const under = up[up.length - Math.min(depth, runLength(cards))];
      return up.includes(card) ? { card, column, under, depth } : [];
    });
    const [nearest] = copies.sort(byDepth);
    if (!nearest) faceDown.push(card);
    else if (nearest.depth > 0) buried.push(nearest);
  }
  return { buried: buried.sort(byDepth), faceDown };
}

const byDepth = (one: Buried, other: Buried): number => one.depth - other.depth;
