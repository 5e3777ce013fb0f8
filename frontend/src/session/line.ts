import { play, type Step, stepOf } from "../engine/moves.ts";
import { parseMove, UNDO } from "../engine/notation.ts";
import { EMPTY_FOUNDATIONS, opening, type Position } from "../engine/position.ts";
import { getVariant } from "../engine/variants.ts";
import type { Opening, StoredGame } from "../store/game.ts";

/** A move of the player's, then any that followed by themselves. */
type Turn = string[];

/** Where a log has got to. All of it follows from the log, so it survives a reload. */
export interface Line {
  readonly position: Position;
  /** The moves that stand. */
  readonly steps: readonly Step[];
  /** What one undo takes back. */
  readonly lastTurn: Turn;
  /** What one redo plays again. */
  readonly nextTurn: Turn;
}

interface Played {
  move: string;
  automatic: boolean;
}

export function replay(game: StoredGame, length = game.log.length): Line {
  const { standing, undone } = trace(game, length);
  // Only standing moves are played: an undone one may involve a card that is sealed again.
  let position = firstPosition(game);
  const steps = standing.map((played) => {
    const step = stepOf(position, parseMove(played.move));
    position = play(position, step.move);
    return step;
  });
  const turnStart = standing.findLastIndex(({ automatic }) => !automatic);
  const ahead = undone.toReversed();
  const turnEnd = ahead.findIndex(({ automatic }, index) => index > 0 && !automatic);
  return {
    position,
    steps,
    lastTurn: standing.slice(Math.max(turnStart, 0)).map(({ move }) => move),
    nextTurn: (turnEnd < 0 ? ahead : ahead.slice(0, turnEnd)).map(({ move }) => move),
  };
}

function trace(game: StoredGame, length: number): { standing: Played[]; undone: Played[] } {
  const automatic = new Set(game.automatic);
  const standing: Played[] = [];
  let undone: Played[] = [];
  for (const [index, move] of game.log.slice(0, length).entries()) {
    if (move === UNDO) {
      undone.push(standing.pop() as Played);
    } else {
      if (undone.pop()?.move !== move) undone = [];
      standing.push({ move, automatic: automatic.has(index) });
    }
  }
  return { standing, undone };
}

function firstPosition(game: StoredGame): Position {
  const variant = getVariant(game.variant);
  if (game.seed !== null) return opening(variant, game.seed);
  return { variant, ...(game.opening as Opening), foundations: EMPTY_FOUNDATIONS };
}
