import { expect, test } from "vitest";
import { withLocalGames } from "../../src/stats/local.ts";
import { EMPTY_TALLY, type Outcome, tally } from "../../src/stats/tally.ts";
import { freshGame, type StoredGame } from "../../src/store/game.ts";
import { readVectors } from "../vectors.ts";

const outcome = (id: string, day: number, won: boolean): Outcome => ({
  id,
  started_at: new Date(2025, 0, day).toISOString(),
  won,
  won_assisted: false,
  moves: won ? 200 : 0,
  undos: 0,
  seconds: won ? 600 : null,
  removed: [],
});

const local = (id: string, day: number, won: boolean, more?: Partial<StoredGame>): StoredGame => ({
  ...freshGame("irmgard", "1", { id: null, name: null }),
  id,
  startedAt: new Date(2025, 0, day).getTime(),
  log: Array(won ? 150 : 5).fill("deal"),
  mostBanked: won ? 104 : 0,
  elapsed: 300,
  ...more,
});

test("the tally agrees with Python's", () => {
  const { outcomes, total } = JSON.parse(readVectors("tally.json"));
  expect(tally(EMPTY_TALLY, outcomes)).toEqual(total);
});

test("offline games add to the server's figures, and none counts twice", () => {
  const server = { earlier: EMPTY_TALLY, recent: [outcome("a", 1, true), outcome("b", 2, false)] };
  const games = [local("b", 2, true), local("c", 3, true), local("d", 4, false)];
  const unplayed = local("e", 5, false, { log: [] });
  expect(withLocalGames(server, [...games, unplayed]).total).toMatchObject({
    played: 4,
    won: 3,
    current_streak: 3,
    fewest_moves: 150,
    best_seconds: 300,
  });
});

test("a fork counts with its game, and an old uploaded game is already counted", () => {
  const server = { earlier: { ...EMPTY_TALLY, played: 10 }, recent: [outcome("a", 5, false)] };
  const games = [local("fork", 6, true, { forkOf: "a" }), local("old", 1, false, { acked: 5 })];
  expect(withLocalGames(server, games).total).toMatchObject({ played: 11, won: 1 });
});

test("a win is counted apart if the solver helped before it, but not if it was only reviewed", () => {
  const helped = local("a", 1, true, { assistedFrom: 149 });
  const reviewed = local("b", 2, true, { assistedFrom: 150 });
  expect(withLocalGames(undefined, [helped, reviewed]).total).toMatchObject({
    played: 2,
    won: 1,
    assisted_wins: 1,
  });
});
