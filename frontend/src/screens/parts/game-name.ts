import { getVariant } from "../../engine/variants.ts";
import { dayOf, raceOf } from "../../sync/leaderboards.ts";
import { dayName } from "./format.ts";

interface Named {
  variant: string;
  seed: string | null;
  topic: string | null;
}

export function nameParts({ variant, seed, topic }: Named): [kind: string, which: string] {
  const day = dayOf(topic);
  if (day) return ["Daily", dayName(day, { day: "numeric", month: "short" })];
  return [getVariant(variant).name, raceOf(topic) ? "race" : `#${seed}`];
}

export const gameName = (game: Named): string => nameParts(game).join(" ");
