import { plural, t } from "@lingui/core/macro";
import { getVariant } from "../../engine/variants.ts";
import type { Racer, Room } from "../../sync/races.ts";
import { resultText } from "../contest/text.ts";

export const SPRINT_MINUTES = 5;
/** Ghosts are numbered after the seats. */
const MAX_RACERS = 8;

/** The server's `name` for a guest is English. */
export const plainName = ({ name, guest_number }: Pick<Racer, "name" | "guest_number">): string =>
  guest_number ? t`Guest ${{ number: guest_number }}` : name;

export const machineName = (strength: number): string =>
  [t`Casual machine`, t`Steady machine`, t`Expert machine`][strength - 1];

export function racerName(racer: Racer): string {
  if (racer.strength) return machineName(racer.strength);
  if (racer.ghost && racer.seat > MAX_RACERS && racer.guest_number) return t`A guest (recorded)`;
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
  const isAtTheTop = racers.some(({ is_me, banked }) => is_me && banked === first.banked);
  if (isAtTheTop && cards === 0) return first.banked === 0 ? t`Go!` : t`You share the lead.`;
  if (first.is_me)
    return plural(cards, { one: "You lead by # card.", other: "You lead by # cards." });
  const behind = first.banked - (racers.find(({ is_me }) => is_me)?.banked ?? 0);
  const name = racerName(first);
  // The number comes first, since a phone may cut off the end.
  return plural(behind, { one: `# card behind ${name}`, other: `# cards behind ${name}` });
}

export function raceTitle({ kind, minutes, variant: id }: Room): string {
  const variant = getVariant(id).name;
  if (kind === "challenge") return t`${variant} challenge`;
  return kind === "now" && minutes === SPRINT_MINUTES ? t`${variant} sprint` : t`${variant} race`;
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
