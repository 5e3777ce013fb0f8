import { type Card, fits, KING, RANKS, rank, suit, UNKNOWN } from "./cards.ts";
import { DEAL, type Move, type Shift } from "./notation.ts";
import { type Column, canBank, type Position, runLength } from "./position.ts";

/** Why the rules forbid a move. locale/objections.ts has the words. */
export type Objection =
  | { code: "stock_empty" | "card_not_turned" | "same_column" | "not_a_run" | "space_needs_king" }
  | { code: "no_such_column" | "column_empty" | "too_few_cards"; column: number }
  | { code: "not_next_on_foundation"; card: Card; needed: Card }
  | { code: "wrong_colour" | "wrong_rank"; card: Card; beneath: Card };

const takes = (position: Position, { up }: Column, card: Card): boolean =>
  up.length > 0
    ? fits(card, up[up.length - 1])
    : !position.variant.spacesTakeKingsOnly || rank(card) === KING;

/** Column by column from the left, and the stock last. The hint breaks ties in this order. */
export function legalMoves(position: Position): Move[] {
  const moves: Move[] = [];
  const { columns } = position;
  for (let source = 0; source < columns.length; source++) {
    const { up } = columns[source];
    if (canBank(position, up.at(-1))) moves.push({ kind: "bank", source });
    for (let count = runLength(columns[source]); count > 0; count--) {
      for (let target = 0; target < columns.length; target++) {
        if (target !== source && takes(position, columns[target], up[up.length - count])) {
          moves.push({ kind: "shift", source, target, count });
        }
      }
    }
  }
  if (position.stock.length > 0) moves.push(DEAL);
  return moves;
}

/** Why the rules forbid a move, or null. It reads only what is face up. */
export function objection(position: Position, move: Move): Objection | null {
  if (move.kind === "deal") return position.stock.length > 0 ? null : { code: "stock_empty" };
  const furthest = move.kind === "shift" ? Math.max(move.source, move.target) : move.source;
  if (furthest >= position.columns.length) return { code: "no_such_column", column: furthest };
  const top = position.columns[move.source].up.at(-1);
  if (top === undefined) return { code: "column_empty", column: move.source };
  if (top === UNKNOWN) return { code: "card_not_turned" };
  if (move.kind === "shift") return shiftObjection(position, move);
  if (canBank(position, top)) return null;
  const needed = RANKS[rank(top) - 2] + suit(top);
  return { code: "not_next_on_foundation", card: top, needed };
}

function shiftObjection(position: Position, { source, target, count }: Shift): Objection | null {
  if (source === target) return { code: "same_column" };
  const column = position.columns[source];
  if (count > column.up.length) return { code: "too_few_cards", column: source };
  if (count > runLength(column)) return { code: "not_a_run" };
  const card = column.up[column.up.length - count];
  if (takes(position, position.columns[target], card)) return null;
  const beneath = position.columns[target].up.at(-1);
  if (beneath === undefined) return { code: "space_needs_king" };
  const isRankRight = rank(card) + 1 === rank(beneath);
  return { code: isRankRight ? "wrong_colour" : "wrong_rank", card, beneath };
}
