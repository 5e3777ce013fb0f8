// The hints' reasons and the coach are downloaded once the table is playable.

import { signal } from "@preact/signals";
import { whenLoaded } from "../../browser/optional-code.ts";
import { settings } from "../../store/settings.ts";

/** A first visit has the connection to itself until it plays, or for this long. */
const FIRST_VISIT_WAIT_MS = 5000;

export const advice = signal<typeof import("./advice.tsx") | undefined>(undefined);

let isAskedFor = false;

export function loadAdvice(): void {
  if (isAskedFor) return;
  isAskedFor = true;
  whenLoaded(
    () => import("./advice.tsx"),
    (code) => {
      advice.value = code;
    },
  );
}

export function loadAdviceWhenIdle(): void {
  setTimeout(loadAdvice, settings.peek().welcomed ? 0 : FIRST_VISIT_WAIT_MS);
}
