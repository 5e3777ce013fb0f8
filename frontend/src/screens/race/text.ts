import { t } from "@lingui/core/macro";
import { PACK_SIZE } from "../../engine/cards.ts";
import type { Racer, Room } from "../../sync/races.ts";
import { resultText } from "../contest/text.ts";

/** The server's `name` for a guest is English. */
export const plainName = ({ name, guest_number }: Pick<Racer, "name" | "guest_number">): string =>
  guest_number ? t`Guest ${{ number: guest_number }}` : name;

export const racerName = (racer: Racer): string =>
  racer.is_bot ? t`${{ name: racer.name }} (bot)` : plainName(racer);

export const isStillRacing = (room: Room, racer: Racer): boolean =>
  room.status === "racing" && !racer.gave_up && racer.banked < PACK_SIZE;

/** Empty until the race is decided. */
export function winnerText(room: Room): string {
  if (room.winner_deleted)
    return t`The race was won by a player who has since deleted their account.`;
  const winner = room.racers.find(({ seat }) => seat === room.winner);
  if (winner)
    return winner.is_me ? t`You won the race.` : t`${{ name: racerName(winner) }} won the race.`;
  return room.decided ? t`Nobody banked a card that counted, so the race has no winner.` : "";
}

/** For a racer whose moves no longer count. */
export function ownResultText(room: Room, { rank, banked, counted_moves }: Racer): string {
  const result = resultText(banked, counted_moves);
  return room.status === "over" && rank && rank > 1
    ? t`You finished in place ${rank}, with ${result}.`
    : t`Your result is ${result}.`;
}
