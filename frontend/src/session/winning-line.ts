import { play } from "../engine/moves.ts";
import type { Move } from "../engine/notation.ts";
import type { Position } from "../engine/position.ts";
import { safeBanks } from "./autoplay.ts";

/**
 * Returns a function that gives the rest of the line from a position, if it passes through that.
 * With `autoBank`, cards go up sooner than the line expects, so its moves leave those cards out.
 */
export function restOfLine(
  start: Position,
  line: Move[],
  autoBank: boolean,
): (position: Position) => Move[] | undefined {
  const played: Move[] = [];
  const madeBefore = new Map<string, number>();
  // For each card in the line's own columns, whether it is still on the table.
  const present = start.columns.map((_, column) => Array(height(start, column)).fill(true));
  let position = start;
  for (const planned of line) {
    const move = withoutBanked(planned, present);
    if (!move) continue;
    madeBefore.set(keyOf(position), played.length);
    played.push(move);
    const before = position;
    position = play(position, move);
    if (move.kind === "deal")
      present.forEach((cards, column) => {
        if (height(position, column) > height(before, column)) cards.push(true);
      });
    for (const bank of autoBank ? safeBanks(position) : []) {
      present[bank.source][present[bank.source].lastIndexOf(true)] = false;
      played.push(bank);
      position = play(position, bank);
    }
  }
  return (reached) => {
    const made = madeBefore.get(keyOf(reached));
    return made === undefined ? undefined : played.slice(made);
  };
}

/** Makes a bank or shift in `present`, and returns what is left of it to play. */
function withoutBanked(move: Move, present: boolean[][]): Move | null {
  if (move.kind === "deal") return move;
  if (move.kind === "bank") return present[move.source].pop() ? move : null;
  const run = present[move.source].splice(-move.count);
  present[move.target].push(...run);
  const count = run.filter(Boolean).length;
  return count > 0 ? { ...move, count } : null;
}

const height = ({ columns }: Position, column: number): number =>
  columns[column].down.length + columns[column].up.length;

const keyOf = ({ columns, stock }: Position): string =>
  JSON.stringify([columns.map(({ down, up }) => [down, up]), stock.length]);
