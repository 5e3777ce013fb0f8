// The report's figures, as they are read out of it and written.

import { plural, t } from "@lingui/core/macro";
import { formatNumber } from "../../locale/formats.ts";
import type { Report, ReportedMove } from "../../sync/report.ts";
import { chanceText } from "../parts/format.ts";

/** The chance in each position of the game, from the opening to the last. */
export const chancesOf = ({ moves, final_chance }: Report): number[] =>
  final_chance === null ? [] : [...moves.map(({ chance }) => chance), final_chance];

export const points = (share: number): number => Math.round(100 * share);

export function luckText(luck: number): string {
  const count = Math.abs(points(luck));
  const signed = formatNumber(points(luck) || 0, { signDisplay: "exceptZero" });
  return plural(count, { one: `Luck: ${signed} point`, other: `Luck: ${signed} points` });
}

export const costText = (loss: number): string =>
  plural({ count: points(loss) }, { one: "Cost: # point", other: "Cost: # points" });

export function lossSentence({ chance, loss }: ReportedMove): string {
  const [from, to] = [chanceText(chance), chanceText(chance - loss)];
  return t`This choice lowered your chances from ${from} to ${to}.`;
}

export function luckSentence({ chance, loss, luck }: ReportedMove): string {
  const [from, to] = [chanceText(chance - loss), chanceText(chance - loss + luck)];
  return luck > 0
    ? t`Good luck with the new cards raised your chances from ${from} to ${to}.`
    : t`Bad luck with the new cards lowered your chances from ${from} to ${to}.`;
}
