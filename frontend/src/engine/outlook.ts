// How the hint weighs a move. The weights were fitted by playing deals: see docs/engine.md.

import { fits, KING, rank, UNKNOWN } from "./cards.ts";
import { play } from "./moves.ts";
import { banked, type Column, type Position } from "./position.ts";
import { candidates, fingerprint } from "./purposes.ts";

const MAX_POSITIONS = 40;

const BANKED_CARD = 2;
const SPACE = 27;
const KING_AT_HOME = 10;
const FACE_DOWN_CARD = -70;
const CARD_OVER_FACE_DOWN = -3;
const BREAK = -12;
const BREAK_OVER_LOWER_CARD = -12;
const RANK_ON_TOP = -1;
const MOVE = -1;

/** The best score among the nearest positions that useful moves lead to. */
export function outlook(start: Position): number {
  const seen = new Set([fingerprint(start)]);
  const queue = [{ position: start, depth: 1 }];
  let best = score(start);
  for (const { position, depth } of queue) {
    for (const move of candidates(position)) {
      const after = play(position, move);
      const key = fingerprint(after);
      if (seen.has(key)) continue;
      if (seen.add(key).size > MAX_POSITIONS) return best;
      best = Math.max(best, score(after) + MOVE * depth);
      queue.push({ position: after, depth: depth + 1 });
    }
  }
  return best;
}

const score = (position: Position): number =>
  position.columns.reduce((sum, one) => sum + columnScore(one), BANKED_CARD * banked(position));

function columnScore({ down, up }: Column): number {
  if (up.length === 0) return SPACE;
  let score = FACE_DOWN_CARD * down.length;
  if (up[0] === UNKNOWN) return score;
  if (down.length > 0) score += CARD_OVER_FACE_DOWN * up.length;
  else if (rank(up[0]) === KING) score += KING_AT_HOME;
  let lowest = rank(up[0]);
  for (let index = 1; index < up.length; index++) {
    const card = up[index];
    if (!fits(card, up[index - 1])) {
      score += BREAK + (rank(card) > lowest ? BREAK_OVER_LOWER_CARD : 0);
    }
    lowest = Math.min(lowest, rank(card));
  }
  return score + RANK_ON_TOP * rank(up[up.length - 1]);
}
