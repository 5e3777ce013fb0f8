import { expect, test } from "vitest";
import { freshGame } from "../../src/store/game.ts";
import { newWindow, server } from "../fakes/browser.ts";
import { SEALED } from "../fakes/sealed.ts";
import { ADA, refusal } from "../fakes/server.ts";

const DAY = "2026-01-01";
const OPEN_DAILY = { attempt: null, seed: null, now: `${DAY}T12:00:00Z` };
const GONE = { refused: expect.stringContaining("lost the deal") };

/** The server has made another attempt, "new", on this seed, and answers so about the contest. */
async function replace(topic: string, contest: object, seed = "1") {
  server.player = ADA;
  server.answer("games", { id: "new", seed });
  server.intercept = (request) => {
    if (request.includes("games/")) return undefined;
    if (contest instanceof Response) return contest;
    return Response.json(request.endsWith("play") ? { id: "new" } : contest);
  };
  newWindow();
  const { replaceLostAttempt } = await import("../../src/sync/lost-attempt.ts");
  const game = { ...freshGame("irmgard", null, ADA), ...SEALED, log: ["i*"], elapsed: 40 };
  return replaceLostAttempt({ ...game, topic, contestSeconds: 600 });
}

test.each([
  ["a race", "race.1", {}],
  ["an open daily", `daily.${DAY}`, OPEN_DAILY],
  ["a daily entered again", `daily.${DAY}`, { attempt: { id: "new" } }],
])("a lost attempt at %s goes to a new one, if the deal is the same", async (_, topic, contest) => {
  expect(await replace(topic, contest)).toEqual({ id: "new", acked: 0 });
  server.games.clear();
  expect(await replace(topic, contest, "2")).toEqual(GONE);
});

test("after the close it becomes an ordinary game, whose clock goes on from the close", async () => {
  const open = { seed: "1", topic: null, acked: null, elapsed: 600 };
  expect(await replace(`daily.${DAY}`, { seed: "1" })).toMatchObject(open);
  expect(await replace(`daily.${DAY}`, { seed: "2" })).toEqual(GONE);
});

test("it never enters another day's daily", async () => {
  await expect(replace("daily.2025-12-31", OPEN_DAILY)).rejects.toThrow("yet to close");
  expect(server.count("play")).toBe(0);
});

test("a lost race ends the game's upload, but a rate limit does not", async () => {
  expect(await replace("race.1", refusal(404, "not_found"))).toEqual(GONE);
  await expect(replace("race.1", refusal(429, "rate_limited"))).rejects.toThrow("rate_limited");
});
