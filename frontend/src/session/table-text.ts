// The table in words, for notices and screen readers.

import { plural, t } from "@lingui/core/macro";
import { RANKS, SUITS } from "../engine/cards.ts";
import type { Move } from "../engine/notation.ts";
import { banked, type Position, runLength } from "../engine/position.ts";
import { LETTERS, type Variant } from "../engine/variants.ts";
import { cardName, rankName, suitName } from "../locale/cards.ts";
import { formatList } from "../locale/formats.ts";
import type { CardSelection, Target } from "../table/types.ts";
import { selectionOf } from "./move-targets.ts";

export const rowsLeft = ({ stock, variant }: Position): number =>
  Math.ceil(stock.length / variant.columns);

export const skippedColumns = ({ columns, lastRow }: Variant): number[] =>
  [...Array(columns).keys()].filter((column) => !lastRow.includes(LETTERS[column]));

/** Cards as the object of a sentence. */
export function selectionName(position: Position, { column, count }: CardSelection): string {
  const card = cardName(position.columns[column].up.at(-count) as string);
  return count > 1 ? t`the run of ${count} from the ${card}` : t`the ${card}`;
}

/** Each includes its preposition, which in some languages depends on the place. */
function targetName(position: Position, target: Target, located = true): string {
  if (target === "bank") return t`to a foundation`;
  const [last, column] = [position.columns[target].up.at(-1), target + 1];
  if (!last) return located ? t`to the space in column ${column}` : t`to the space`;
  const card = cardName(last);
  return located ? t`to the ${card} in column ${column}` : t`to the ${card}`;
}

export const targetNames = (position: Position, targets: Target[]): string =>
  formatList(
    targets.map((target) => targetName(position, target)),
    "disjunction",
  );

/**
 * A move as an instruction. `located` always names the columns, for screen readers. Otherwise a
 * column is named only if the card alone would be ambiguous.
 */
export function moveText(position: Position, move: Move, located: boolean): string {
  if (move.kind === "deal") return t`Deal a row`;
  const { columns } = position;
  const selection = selectionOf(move);
  const card = columns[move.source].up.at(-selection.count);
  const sources = columns.filter(
    (column) => runLength(column) >= selection.count && column.up.at(-selection.count) === card,
  );
  const [cards, column] = [selectionName(position, selection), move.source + 1];
  const namesSource = located || sources.length > 1;
  if (move.kind === "bank")
    return namesSource ? t`Bank ${cards} in column ${column}` : t`Bank ${cards}`;
  const targets = columns.filter(({ up }) => up.at(-1) === columns[move.target].up.at(-1));
  const toTarget = targetName(position, move.target, located || targets.length > 1);
  return namesSource
    ? t`Move ${cards} in column ${column} ${toTarget}`
    : t`Move ${cards} ${toTarget}`;
}

/** What is different now: the last card of each column that changed, and the counts. */
export function changeText(before: Position, after: Position): string {
  const parts = after.columns.flatMap(({ up }, index) => {
    const was = before.columns[index].up;
    if (up.length === was.length && up.at(-1) === was.at(-1)) return [];
    return `${columnLine(index, up.slice(-1).map(cardName))}.`;
  });
  if (banked(after) !== banked(before)) parts.push(t`${{ count: banked(after) }} banked.`);
  if (after.stock.length !== before.stock.length) parts.push(`${stockText(after)}.`);
  return parts.join(" ");
}

function columnText({ columns }: Position, index: number): string {
  const { down, up } = columns[index];
  const hidden = plural({ count: down.length }, { one: "# face down", other: "# face down" });
  return columnLine(index, [...(down.length > 0 ? [hidden] : []), ...up.map(cardName)]);
}

function columnLine(index: number, names: string[]): string {
  const [column, cards] = [index + 1, names.join(", ")];
  return cards ? t`Column ${column}: ${cards}` : t`Column ${column}: space`;
}

export function stockText(position: Position): string {
  const rows = rowsLeft(position);
  if (rows === 0) return t`Stock: empty`;
  const skipped = skippedColumns(position.variant).map((column) => String(column + 1));
  const left = plural(rows, { one: "Stock: # row left", other: "Stock: # rows left" });
  if (skipped.length === 0) return left;
  const columns = formatList(skipped);
  return plural(
    { count: skipped.length },
    {
      one: `${left}, the last skips column ${columns}`,
      other: `${left}, the last skips columns ${columns}`,
    },
  );
}

function foundationText({ foundations }: Position): string {
  const reached = (pile: number) =>
    foundations[pile]
      ? rankName(RANKS[foundations[pile] - 1])
      : t({ message: "none", context: "an empty foundation" });
  const suits = [...SUITS].map((letter, index) => {
    const [suit, first, second] = [suitName(letter), reached(2 * index), reached(2 * index + 1)];
    return t`${suit} ${first} and ${second}`;
  });
  return t`Foundations: ${{ suits: suits.join(", ") }}`;
}

export const pileTexts = (position: Position): string[] => [
  ...position.columns.map((_, index) => columnText(position, index)),
  foundationText(position),
  stockText(position),
];

export const tableText = (position: Position): string => pileTexts(position).join(". ");
