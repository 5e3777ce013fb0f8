import { t } from "@lingui/core/macro";
import { getVariant } from "../../engine/variants.ts";
import { dayName } from "../../locale/formats.ts";
import type { StoredGame } from "../../store/game.ts";
import { dayOf, raceOf } from "../../sync/topics.ts";

type Named = Pick<StoredGame, "variant" | "seed" | "topic">;

export function nameParts({ variant, seed, topic }: Named): [kind: string, which: string] {
  const day = dayOf(topic);
  if (day) return [t`Daily`, dayName(day, { day: "numeric", month: "short" })];
  return [
    getVariant(variant).name,
    raceOf(topic)
      ? t({ message: "race", context: "after the name of a variant" })
      : t`#${{ seed: seed ?? "" }}`,
  ];
}

export const gameName = (game: Named): string => nameParts(game).join(" ");
