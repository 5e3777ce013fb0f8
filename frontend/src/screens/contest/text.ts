// Text about results in dailies and races, shared so that all screens agree.

import { PACK_SIZE } from "../../engine/cards.ts";
import { pluralize } from "../../session/table-text.ts";
import type { ContestResult } from "../../sync/contests.ts";

export const LATER_MOVES = "Later moves do not count.";

export const EXCLUSIONS: Record<NonNullable<ContestResult["excluded"]>, string> = {
  second_attempt:
    "The game that you began as a guest is not ranked, because your account already had its own attempt.",
  late_sign_up: "This game is not ranked, because you had no account when the daily closed.",
  removed: "This game is not ranked, because a moderator removed its result.",
  bot: "This game is not ranked, because your account was marked as a bot.",
  banned: "This game is not ranked, because your account was banned at the close.",
};

export const resultText = (banked: number, moves: number): string =>
  banked === PACK_SIZE
    ? `a win in ${pluralize(moves, "move")}`
    : `${pluralize(banked, "card")} banked`;

export function lateMoveText(count: number): string {
  if (count <= 0) return "";
  return `Your last ${count === 1 ? "move" : `${count} moves`} arrived too late to count.`;
}

export const UNCONFIRMED_END =
  "The server cannot be reached. It counts only the moves that it had received by then, and the result will appear here when it answers.";
