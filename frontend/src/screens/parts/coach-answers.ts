// The coach that runs in the browser, for positions of which the report says nothing.

import { useEffect, useState } from "preact/hooks";
import type { Coach } from "../../coach/coach.ts";
import type { Position } from "../../engine/position.ts";
import type { Variant } from "../../engine/variants.ts";
import { reachable } from "../../sync/loop.ts";

/** The search blocks the main thread, so it waits for the move's animation. */
const SEARCH_DELAY_MS = 300;

const chances = new WeakMap<Position, number>();

export const coachFor = async (variant: Variant): Promise<Coach> =>
  (await import("../../coach/load-coach.ts")).loadCoach(variant);

/** Undefined until the coach has answered, and for as long as it cannot be downloaded. */
export function usePlannedChance(position: Position | undefined): number | undefined {
  const [, setAnswered] = useState<Position>();
  useEffect(() => {
    if (!position || chances.has(position)) return;
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const coach = await coachFor(position.variant).catch(() => undefined);
      if (!coach || !isCurrent) return;
      chances.set(position, coach.plan(position).chance);
      setAnswered(position);
    }, SEARCH_DELAY_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [position, reachable.value]);
  return position && chances.get(position);
}
