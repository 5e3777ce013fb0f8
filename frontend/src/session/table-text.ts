// The table in words, for notices and screen readers.

import { RANKS, SUITS } from "../engine/cards.ts";
import type { Move } from "../engine/notation.ts";
import { banked, type Position, runLength } from "../engine/position.ts";
import { LETTERS, type Variant } from "../engine/variants.ts";
import { cardName, suitName } from "../locale/cards.ts";
import type { CardSelection, Target } from "../table/types.ts";
import { selectionOf } from "./move-targets.ts";

const numbers = new Intl.NumberFormat("en-GB");
const lists = new Intl.ListFormat("en-GB");
const choices = new Intl.ListFormat("en-GB", { type: "disjunction" });

export const pluralize = (count: number, noun: string): string =>
  `${numbers.format(count)} ${noun}${count === 1 ? "" : "s"}`;

export const rowsLeft = ({ stock, variant }: Position): number =>
  Math.ceil(stock.length / variant.columns);

export const skippedColumns = ({ columns, lastRow }: Variant): number[] =>
  [...Array(columns).keys()].filter((column) => !lastRow.includes(LETTERS[column]));

export function selectionName(position: Position, { column, count }: CardSelection): string {
  const name = `the ${cardName(position.columns[column].up.at(-count) as string)}`;
  return count > 1 ? `the run of ${count} from ${name}` : name;
}

function targetName(position: Position, target: Target, located = true): string {
  if (target === "bank") return "a foundation";
  const top = position.columns[target].up.at(-1);
  return `the ${top ? cardName(top) : "space"}${located ? ` in column ${target + 1}` : ""}`;
}

export const targetNames = (position: Position, targets: Target[]): string =>
  choices.format(targets.map((target) => targetName(position, target)));

/**
 * A move as an instruction. `located` always names the columns, for screen readers. Otherwise a
 * column is named only if the card alone would be ambiguous.
 */
export function moveText(position: Position, move: Move, located: boolean): string {
  if (move.kind === "deal") return "Deal a row";
  const { columns } = position;
  const selection = selectionOf(move);
  const card = columns[move.source].up.at(-selection.count);
  const sources = columns.filter(
    (column) => runLength(column) >= selection.count && column.up.at(-selection.count) === card,
  );
  const from = located || sources.length > 1 ? ` in column ${move.source + 1}` : "";
  const cards = selectionName(position, selection) + from;
  if (move.kind === "bank") return `Bank ${cards}`;
  const targets = columns.filter(({ up }) => up.at(-1) === columns[move.target].up.at(-1));
  return `Move ${cards} to ${targetName(position, move.target, located || targets.length > 1)}`;
}

/** What is different now: the top card of each column that changed, and the counts. */
export function changeText(before: Position, after: Position): string {
  const parts = after.columns.flatMap(({ up }, index) => {
    const was = before.columns[index].up;
    if (up.length === was.length && up.at(-1) === was.at(-1)) return [];
    return `Column ${index + 1}: ${up.length > 0 ? cardName(up[up.length - 1]) : "space"}.`;
  });
  if (banked(after) !== banked(before)) parts.push(`${banked(after)} banked.`);
  if (after.stock.length !== before.stock.length) parts.push(`${stockText(after)}.`);
  return parts.join(" ");
}

export function columnText({ columns }: Position, index: number): string {
  const { down, up } = columns[index];
  const cards = [...(down.length > 0 ? [`${down.length} face down`] : []), ...up.map(cardName)];
  return `Column ${index + 1}: ${cards.join(", ") || "space"}`;
}

export function stockText(position: Position): string {
  const rows = rowsLeft(position);
  if (rows === 0) return "Stock: empty";
  const skipped = skippedColumns(position.variant).map((column) => String(column + 1));
  const columns = `column${skipped.length > 1 ? "s" : ""} ${lists.format(skipped)}`;
  return `Stock: ${pluralize(rows, "row")} left${skipped.length > 0 ? `, the last skips ${columns}` : ""}`;
}

export function foundationText({ foundations }: Position): string {
  const top = (height: number) =>
    height ? cardName(`${RANKS[height - 1]}C`).split(" ")[0] : "none";
  const suits = [...SUITS].map(
    (suit, i) => `${suitName(suit)} ${top(foundations[2 * i])} and ${top(foundations[2 * i + 1])}`,
  );
  return `Foundations: ${suits.join(", ")}`;
}

export const tableText = (position: Position): string =>
  [
    ...position.columns.map((_, index) => columnText(position, index)),
    foundationText(position),
    stockText(position),
  ].join(". ");

export const sentence = (text: string): string => `${text[0].toUpperCase()}${text.slice(1)}.`;
