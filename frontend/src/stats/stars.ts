// The journey's deals, and the stars that games on this device earn. See games/journey/stars.py.

import rows from "../../../games/journey/levels.json" with { type: "json" };
import { IRMGARD } from "../engine/variants.ts";
import type { StoredGame } from "../store/game.ts";
import { isSummaryAssisted, summaryOf } from "./local.ts";

export const PAR_MARGIN = 40;

export interface Level {
  readonly number: number;
  readonly seed: string;
  readonly par: number;
}

export const LEVELS: readonly Level[] = rows.map((row, index) => ({ number: index + 1, ...row }));

export const levelOf = ({ variant, seed }: Pick<StoredGame, "variant" | "seed">) =>
  variant === IRMGARD.id ? LEVELS.find((level) => level.seed === seed) : undefined;

export function starsOf(game: StoredGame, { par }: Level): number {
  const summary = summaryOf(game);
  if (summary.status !== "won" || isSummaryAssisted(summary) || game.refused) return 0;
  return summary.undos > 0 || game.hints > 0 ? 1 : summary.seq > par + PAR_MARGIN ? 2 : 3;
}

/** For each level, the most stars from the server or from one of these games. */
export function starsWith(server: readonly number[], games: readonly StoredGame[]): number[] {
  const stars = LEVELS.map((_, index) => server[index] ?? 0);
  for (const game of games) {
    const level = levelOf(game);
    if (level) stars[level.number - 1] = Math.max(stars[level.number - 1], starsOf(game, level));
  }
  return stars;
}

/** The first without a star after the furthest that has one, or else the first that lacks any. */
export function nextLevel(stars: readonly number[]): Level | undefined {
  const furthest = stars.findLastIndex((count) => count > 0);
  return LEVELS[furthest + 1] ?? LEVELS[stars.indexOf(0)] ?? LEVELS[stars.findIndex((n) => n < 3)];
}
