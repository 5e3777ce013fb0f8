import { plural, t } from "@lingui/core/macro";
import type { Racer, Room } from "../../sync/races.ts";
import { resultText } from "../contest/text.ts";

/** The server's `name` for a guest is English. */
export const plainName = ({ name, guest_number }: Pick<Racer, "name" | "guest_number">): string =>
  guest_number ? t`Guest ${{ number: guest_number }}` : name;

export const machineName = (strength: number): string =>
  [t`Casual machine`, t`Steady machine`, t`Expert machine`][strength - 1];

export function racerName(racer: Racer): string {
  if (racer.strength) return machineName(racer.strength);
  if (racer.ghost) return t`${{ name: plainName(racer) }} (recorded)`;
  return racer.is_bot ? t`${{ name: racer.name }} (bot)` : plainName(racer);
}

export const isStillRacing = (room: Room, racer: Racer): boolean =>
  room.status === "racing" && !racer.has_run;

/** Who is ahead, by the cards that count. */
export function leaderText({ racers }: Room): string {
  const [first, second] = racers.toSorted((one, other) => other.banked - one.banked);
  if (!second) return "";
  const cards = first.banked - second.banked;
  if (cards === 0) return first.banked === 0 ? t`Go!` : t`The leaders are level.`;
  if (first.is_me)
    return plural(cards, { one: "You lead by # card.", other: "You lead by # cards." });
  const name = racerName(first);
  return plural(cards, { one: `${name} leads by # card.`, other: `${name} leads by # cards.` });
}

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
