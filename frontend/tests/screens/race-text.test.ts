import { expect, test } from "vitest";
import { winnerText } from "../../src/screens/race/text.ts";
import type { Room } from "../../src/sync/races.ts";

const racers = [
  { seat: 1, name: "ada", is_me: true, is_bot: false },
  { seat: 2, name: "hal", is_me: false, is_bot: true },
];

test.each([
  [{ decided: false, winner: null }, ""],
  [{ decided: true, winner: 1 }, "You won the race."],
  [{ decided: true, winner: 2 }, "hal (bot) won the race."],
  [
    { decided: true, winner: null },
    "Nobody banked a card that counted, so the race has no winner.",
  ],
  [
    { decided: true, winner: null, winner_deleted: true },
    "The race was won by a player who has since deleted their account.",
  ],
])("a race is said to be undecided only while it is: %j", (outcome, words) => {
  expect(winnerText({ racers, ...outcome } as Room)).toBe(words);
});
