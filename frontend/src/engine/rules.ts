import { type Card, cardName, fits, isRed, KING, RANKS, rank, suit, UNKNOWN } from "./cards.ts";
import { DEAL, type Move, type Shift } from "./notation.ts";
import { type Column, canBank, type Position, runLength } from "./position.ts";
import { LETTERS } from "./variants.ts";

const takes = (position: Position, { up }: Column, card: Card): boolean =>
  up.length > 0
    ? fits(card, up[up.length - 1])
    : !position.variant.spacesTakeKingsOnly || rank(card) === KING;

/** Column by column from the left, and the stock last. The hint breaks ties in this order. */
export function legalMoves(position: Position): Move[] {
  const moves: Move[] = [];
  position.columns.forEach((column, source) => {
    if (canBank(position, column.up.at(-1))) moves.push({ kind: "bank", source });
    for (let count = runLength(column); count > 0; count--) {
      const card = column.up[column.up.length - count];
      position.columns.forEach((other, target) => {
        if (target !== source && takes(position, other, card)) {
          moves.push({ kind: "shift", source, target, count });
        }
      });
    }
  });
  if (position.stock.length > 0) moves.push(DEAL);
  return moves;
}

/** Why the rules forbid a move, or null. It reads only what is face up. */
export function objection(position: Position, move: Move): string | null {
  if (move.kind === "deal") return position.stock.length > 0 ? null : "The stock is empty.";
  const furthest = move.kind === "shift" ? Math.max(move.source, move.target) : move.source;
  if (furthest >= position.columns.length) {
    return `${position.variant.name} has no column ${LETTERS[furthest]}.`;
  }
  const top = position.columns[move.source].up.at(-1);
  if (top === undefined) return `Column ${LETTERS[move.source]} is empty.`;
  if (top === UNKNOWN) return "That card has not turned yet.";
  if (move.kind === "shift") return shiftObjection(position, move);
  if (canBank(position, top)) return null;
  const needed = RANKS[rank(top) - 2] + suit(top);
  return `The ${cardName(top)} needs the ${cardName(needed)} on top of a foundation.`;
}

function shiftObjection(position: Position, { source, target, count }: Shift): string | null {
  if (source === target) return "The cards are in that column already.";
  const column = position.columns[source];
  if (count > column.up.length) return `Column ${LETTERS[source]} has too few face-up cards.`;
  if (count > runLength(column)) {
    return "Cards move together only if they run down in alternating colours.";
  }
  const card = column.up[column.up.length - count];
  if (takes(position, position.columns[target], card)) return null;
  const beneath = position.columns[target].up.at(-1);
  if (beneath === undefined) return "A space takes only a king, or a run headed by one.";
  const need = rank(card) + 1 === rank(beneath) && isRed(card) === isRed(beneath);
  return `The ${cardName(card)} cannot go on the ${cardName(beneath)}: ${
    need ? "colours must alternate" : "it must be one rank lower"
  }.`;
}
