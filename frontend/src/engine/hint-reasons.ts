// Why a move is worth making, as a fact about the visible position. session/hint-text.ts has the words.

import type { Card } from "./cards.ts";
import { play, stepOf } from "./moves.ts";
import type { Bank, Move, Shift } from "./notation.ts";
import { canBank, isWon, masked, type Position } from "./position.ts";
import { candidates, purpose } from "./purposes.ts";
import { legalMoves } from "./rules.ts";

const MAX_FURTHER_MOVES = 4;
const MAX_POSITIONS = 400;

export type Gain = { kind: "turn" } | { kind: "space" } | { kind: "bank"; card: Card };

export type Reason =
  | { code: "wins" | "turns" | "makes_space" | "banks" | "rearranges" }
  | { code: "only_deal" | "only_deal_or_rearrange" | "deals" }
  | { code: "frees" | "lets_follow" | "joins_and_uncovers" | "uncovers"; card: Card }
  /** The gain is then this many moves away, and before the move it was further. */
  | { code: "prepares"; gain: Gain; moves: number };

/**
 * The strongest reason that is true of a legal move, whoever chose it. Without `namesNextMoves` it
 * says only what the move itself does, and names no move to follow it.
 */
export function reasonFor(actual: Position, move: Move, namesNextMoves = true): Reason {
  const before = masked(actual);
  if (move.kind === "deal") {
    if (candidates(before).length > 0) return { code: "deals" };
    return { code: legalMoves(before).length > 1 ? "only_deal_or_rearrange" : "only_deal" };
  }
  const after = play(before, move);
  if (isWon(after)) return { code: "wins" };
  if (stepOf(before, move).turned) return { code: "turns" };
  if (makesSpace(before, move)) return { code: "makes_space" };
  const uncovered = after.columns[move.source].up.at(-1);
  if (uncovered === undefined) return { code: "rearranges" };
  if (canBank(after, uncovered)) return { code: "frees", card: uncovered };
  if (!namesNextMoves) {
    return move.kind === "bank" ? { code: "banks" } : plainReason(before, move, uncovered);
  }
  if (move.kind === "bank") {
    const tops = after.columns.flatMap(({ up }) => up.slice(-1));
    const card = tops.find((top) => canBank(after, top) && !canBank(before, top));
    return card ? { code: "lets_follow", card } : (preparation(before, after) ?? { code: "banks" });
  }
  return preparation(before, after) ?? plainReason(before, move, uncovered);
}

function plainReason(position: Position, move: Shift, card: Card): Reason {
  if (purpose(position, move) === "forward" && position.columns[move.target].up.length > 0) {
    return { code: "joins_and_uncovers", card };
  }
  return { code: "uncovers", card };
}

/** A column that only moves into another space makes none. */
function makesSpace({ columns }: Position, move: Shift | Bank): boolean {
  const { down, up } = columns[move.source];
  if (move.kind === "bank") return down.length + up.length === 1;
  return down.length + up.length === move.count && columns[move.target].up.length > 0;
}

/** The nearest gain that the move has brought closer. A turned card comes first, then a space. */
function preparation(before: Position, after: Position): Reason | undefined {
  const [searchBefore, searchAfter] = [gainsByDepth(before), gainsByDepth(after)];
  const withinReach = new Set<string>();
  for (let moves = 1; moves <= MAX_FURTHER_MOVES; moves++) {
    const [had, has] = [searchBefore.next().value, searchAfter.next().value];
    if (!had || !has) return undefined;
    for (const key of had.keys()) withinReach.add(key);
    const gains = [...has].filter(([key]) => !withinReach.has(key)).map(([, gain]) => gain);
    const gain =
      gains.find(({ kind }) => kind === "turn") ??
      gains.find(({ kind }) => kind === "space") ??
      gains[0];
    if (gain) return { code: "prepares", gain, moves };
  }
  return undefined;
}

/**
 * What one move can gain, then two, and so on, without looking past a turned card. It stops rather
 * than give part of a depth.
 */
function* gainsByDepth(start: Position): Generator<Map<string, Gain>, undefined> {
  const keyOf = ({ columns }: Position) => columns.map(({ up }) => up.join("")).join();
  const spacesIn = ({ columns }: Position) => columns.filter(({ up }) => up.length === 0).length;
  const seen = new Set([keyOf(start)]);
  for (let level = [start]; seen.size <= MAX_POSITIONS; ) {
    const gains = new Map<string, Gain>();
    const next: Position[] = [];
    for (const position of level) {
      for (const move of legalMoves(position)) {
        if (move.kind === "deal") continue;
        const { turned, bankedCard } = stepOf(position, move);
        if (bankedCard) gains.set(bankedCard, { kind: "bank", card: bankedCard });
        if (turned) {
          gains.set(`turn ${move.source}`, { kind: "turn" });
          continue;
        }
        const after = play(position, move);
        // Emptying a column that was filled on the way gains nothing.
        if (makesSpace(position, move) && spacesIn(after) > spacesIn(start)) {
          gains.set(`space ${move.source}`, { kind: "space" });
        }
        const key = keyOf(after);
        if (!seen.has(key)) next.push(after);
        seen.add(key);
      }
    }
    yield gains;
    level = next;
  }
}
