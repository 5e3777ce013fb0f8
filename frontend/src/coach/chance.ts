import { rowsLeft } from "./features.ts";
import { LOGIT, type Scored } from "./network.ts";

/** As in games/coach/calibration.py. */
const LIFTS = [0.4, 0.15, 0.2, 0.25];

export function chanceOf({ position, score }: Scored): number {
  const lift = LIFTS[Math.min(rowsLeft(position), LIFTS.length - 1)];
  return 1 / (1 + Math.exp(-score / LOGIT - lift));
}
