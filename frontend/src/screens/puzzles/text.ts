import { plural, t } from "@lingui/core/macro";
import type { Goal } from "../../engine/goals.ts";
import type { Theme } from "../../sync/shipped-puzzles.ts";

/** A goal always has at least two moves. */
export function goalText({ kind, cards = 0, moves }: Goal): string {
  if (kind === "turn") return t`Turn up a face-down card in ${moves} moves.`;
  if (kind === "space") return t`Empty a column in ${moves} moves.`;
  if (kind === "win") return t`Win the game in ${moves} moves.`;
  return plural(cards, {
    one: `Put one more card on the foundations in ${moves} moves.`,
    other: `Put # more cards on the foundations in ${moves} moves.`,
  });
}

export const movesLeftText = (count: number): string =>
  plural(count, { one: "Right. One move is left.", other: "Right. # moves are left." });

export const countingText = (): string =>
  t`Every move counts, a move to a foundation too. Do not deal.`;

export const themeNames = (): Record<Theme, string> => ({
  king_to_space: t`A king into a space`,
  split_run: t`Splitting a run`,
  delay_bank: t`Banking later`,
  bank_to_uncover: t`Banking to uncover`,
  two_places: t`The right one of two places`,
  long_run: t`Moving a long run`,
  move_order: t`The order of moves`,
});
