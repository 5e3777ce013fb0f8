// Plain facts that steer a search, as in games/coach/progress.py.

import { type Card, fits, isRed, rank, SUITS, suit, UNKNOWN } from "../engine/cards.ts";
import { play, reveals, stepOf } from "../engine/moves.ts";
import type { Bank, Move, Shift } from "../engine/notation.ts";
import { canBank, type Position } from "../engine/position.ts";
import { objection } from "../engine/rules.ts";

/** A rough measure, which steadies the search where the network sees little difference. */
export function progressOf({ columns }: Position, move: Shift | Bank): number {
  const { down, up } = columns[move.source];
  const height = up.length - (move.kind === "shift" ? move.count : 1);
  const cost = move.kind === "shift" && columns[move.target].up.length === 0 ? 3 : 0;
  if (height === 0) return 3 - cost;
  if (fits(up[height], up[height - 1])) return -cost;
  const isLower = (card: Card, at: number) => at < height && rank(card) < rank(up[height]);
  return (down.length > 0 || up.some(isLower) ? 4 : 2) - cost;
}

/** A bank that cannot hurt: its twin, and all that could lie on it, can follow it. */
export function safeBank(position: Position): Bank | undefined {
  const source = position.columns.findIndex(({ up }) => {
    const card = up.at(-1);
    if (!card || !canBank(position, card)) return false;
    return [...SUITS].every(
      (other, index) => position.foundations[2 * index + 1] >= rank(card) - lag(card, other),
    );
  });
  return source < 0 ? undefined : { kind: "bank", source };
}

const lag = (card: Card, otherSuit: string): number =>
  otherSuit === suit(card) ? 1 : isRed(`A${otherSuit}`) === isRed(card) ? 3 : 2;

/** Every card shows and none lies on a lower one, so banking the lowest each time wins. */
export const isSorted = ({ stock, columns }: Position): boolean =>
  stock.length === 0 &&
  columns.every(
    ({ down, up }) =>
      down.length === 0 &&
      up.every((card, at) => card !== UNKNOWN && (at === 0 || rank(up[at - 1]) >= rank(card))),
  );

/** Equal for positions that differ only in which of two like cards a run lies on. */
export function shapeOf({ columns, foundations }: Position): string {
  const heads: string[] = [];
  for (const { up } of columns) {
    up.forEach((card, height) => {
      if (height === 0) heads.push(`${card}_`);
      else if (!fits(card, up[height - 1])) heads.push(card);
    });
  }
  return `${heads.sort()}/${foundations}`;
}

/** Whether an ordinary move reverses this one. */
export function canTakeBack(position: Position, move: Move): boolean {
  if (move.kind !== "shift" || reveals(stepOf(position, move))) return false;
  return !objection(play(position, move), { ...move, source: move.target, target: move.source });
}
