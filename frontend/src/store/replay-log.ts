import { play, type Step, stepOf } from "../engine/moves.ts";
import { parseMove, UNDO } from "../engine/notation.ts";
import { EMPTY_FOUNDATIONS, opening, type Position } from "../engine/position.ts";
import { getVariant } from "../engine/variants.ts";
import type { Opening, StoredGame } from "./game.ts";

/** A player's move and the automatic banks after it. */
type Turn = string[];

/** The state that a log leads to. It is derived from the log alone, so it survives a reload. */
export interface LogState {
  readonly position: Position;
  /** The moves that have not been undone. */
  readonly moves: readonly string[];
  readonly steps: readonly Step[];
  /** The first position, and the one after each step. */
  readonly positions: readonly Position[];
  /** What one undo takes back. */
  readonly lastTurn: Turn;
  /** What one redo plays again. */
  readonly nextTurn: Turn;
}

interface Played {
  move: string;
  automatic: boolean;
}

/** Replays a log. Moves shared with `earlier`, a state of the same deal, are not played again. */
export function replay(game: StoredGame, length = game.log.length, earlier?: LogState): LogState {
  const { activeMoves, undone } = trace(game, length);
  const moves = activeMoves.map(({ move }) => move);
  const parting = moves.findIndex((move, index) => move !== earlier?.moves[index]);
  const shared = parting < 0 ? moves.length : parting;
  const steps = earlier?.steps.slice(0, shared) ?? [];
  const positions = earlier?.positions.slice(0, shared + 1) ?? [firstPosition(game)];
  // Undone moves are skipped: one may involve a card that the server has sealed again.
  let position = positions[shared];
  for (const move of moves.slice(shared).map(parseMove)) {
    steps.push(stepOf(position, move));
    position = play(position, move);
    positions.push(position);
  }
  const turnStart = activeMoves.findLastIndex(({ automatic }) => !automatic);
  const ahead = undone.toReversed();
  const turnEnd = ahead.findIndex(({ automatic }, index) => index > 0 && !automatic);
  return {
    position,
    moves,
    steps,
    positions,
    lastTurn: moves.slice(Math.max(turnStart, 0)),
    nextTurn: (turnEnd < 0 ? ahead : ahead.slice(0, turnEnd)).map(({ move }) => move),
  };
}

function trace(game: StoredGame, length: number): { activeMoves: Played[]; undone: Played[] } {
  const automatic = new Set(game.automatic);
  const activeMoves: Played[] = [];
  let undone: Played[] = [];
  for (const [index, move] of game.log.slice(0, length).entries()) {
    if (move === UNDO) {
      undone.push(activeMoves.pop() as Played);
    } else {
      if (undone.pop()?.move !== move) undone = [];
      activeMoves.push({ move, automatic: automatic.has(index) });
    }
  }
  return { activeMoves, undone };
}

function firstPosition(game: StoredGame): Position {
  const variant = getVariant(game.variant);
  if (game.seed !== null) return opening(variant, game.seed);
  return { variant, ...(game.opening as Opening), foundations: EMPTY_FOUNDATIONS };
}
