// Text about results in dailies and races, shared so that all screens agree.

import { plural, t } from "@lingui/core/macro";
import { PACK_SIZE } from "../../engine/cards.ts";
import type { ContestResult } from "../../sync/contests.ts";

export const laterMovesText = (): string => t`Later moves do not count.`;

export const playOnText = (): string => t`You can finish the game. Later moves do not count.`;

export const exclusionText = (reason: NonNullable<ContestResult["excluded"]>): string =>
  ({
    second_attempt: t`The game that you began as a guest is not ranked, because your account already had its own attempt.`,
    late_sign_up: t`This game is not ranked, because you had no account when the daily closed.`,
    removed: t`This game is not ranked, because a moderator removed its result.`,
    bot: t`This game is not ranked, because your account was marked as a bot.`,
    banned: t`This game is not ranked, because your account was banned at the close.`,
  })[reason];

/** It follows "is", so that a language with cases needs only one form. */
export const resultText = (banked: number, moves: number): string =>
  banked === PACK_SIZE
    ? plural(moves, { one: "a win in # move", other: "a win in # moves" })
    : bankedText(banked);

export const bankedText = (banked: number): string =>
  plural(banked, { one: "# card banked", other: "# cards banked" });

export function lateMoveText(count: number): string {
  if (count <= 0) return "";
  return plural(count, {
    one: "Your last move arrived too late to count.",
    other: "Your last # moves arrived too late to count.",
  });
}

export const unconfirmedEndText = (): string =>
  t`The server cannot be reached. It counts only the moves that it had received by then, and the result will appear here when it answers.`;
