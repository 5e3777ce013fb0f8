import { expect, test, vi } from "vitest";
import { parseMove } from "../../src/engine/notation.ts";
import { passSeconds, server, settle } from "../fakes/browser.ts";
import { SEALED } from "../fakes/sealed.ts";
import { ADA } from "../fakes/server.ts";
import { FakeSocket } from "../fakes/socket.ts";
import { openTab, play } from "../fakes/tab.ts";

async function seated(...moves: string[]) {
  server.player = ADA;
  const tab = await openTab();
  const key = await tab.store([]);
  const session = await tab.sit(key);
  await play(session, ...moves);
  return { tab, key, session };
}

test("a move shows before it is stored, and an illegal one is not made", async () => {
  const { session } = await seated();
  expect(session.play(parseMove("ab"))).toEqual([]);
  session.play(parseMove("ce"));
  expect(session.game.value.log).toEqual(["ce"]);
});

test("fast moves, undos and redos reach the store and the server in order", async () => {
  const { tab, key, session } = await seated("ce", "deal");
  for (let n = 0; n < 20; n++) {
    session.undo();
    session.redo();
  }
  const { log } = session.game.value;
  await settle();
  expect(log).toHaveLength(42);
  expect([(await tab.read(key)).log, server.game(key).log]).toEqual([log, log]);
});

test("when two tabs move at once, both end with the move that was stored first", async () => {
  const { key, session } = await seated("ce");
  const other = await (await openTab()).sit(key);
  await Promise.all([play(session, "i*"), play(other, "gb")]);
  const logs = [session.game.value.log, other.game.value.log, ...server.logs];
  expect(logs).toEqual(Array(3).fill(["ce", "i*"]));
});

test("a move made as the page closes is found by the next page", async () => {
  const { tab, key, session } = await seated("ce");
  session.play(parseMove("i*"));
  tab.fire("pagehide");
  expect((await (await openTab()).read(key)).log).toEqual(["ce", "i*"]);
});

test("a damaged log opens as far as it can be played, and the server gives the rest", async () => {
  const { tab, key, session } = await seated("ce", "i*", "gb");
  session.close();
  await tab.updateGame(key, (game) => ({ ...game, log: ["ce", "ab9", "gb"] }));
  expect((await tab.openByKey(key))?.log).toEqual(["ce"]);
  await settle();
  expect([(await tab.read(key)).log, tab.foundDamage.value]).toEqual([["ce", "i*", "gb"], true]);
});

test("the clock starts at the first move, and stops while paused or hidden", async () => {
  const { tab, session } = await seated();
  await passSeconds(5);
  await play(session, "ce");
  await passSeconds(3);
  session.paused.value = true;
  await passSeconds(5);
  session.paused.value = false;
  tab.fire("pagehide");
  await passSeconds(5);
  tab.fire("pageshow");
  await passSeconds(1);
  expect(session.seconds).toBeCloseTo(4);
});

test("changing the device's date does not change the clock", async () => {
  const { session } = await seated("ce");
  vi.setSystemTime(Date.now() - 3_600_000);
  await passSeconds(2);
  expect(session.seconds).toBeCloseTo(2);
});

test.each([
  ["closes", 20.5],
  ["is killed", 20],
])("a page that %s after 20.5 seconds' thought keeps %d", async (how, kept) => {
  const { tab, key } = await seated("ce");
  await passSeconds(20.5);
  if (how === "closes") tab.fire("pagehide");
  expect((await (await openTab()).sit(key)).seconds).toBeCloseTo(kept);
});

test("a table left open adds no time while the game is played on another device", async () => {
  const { key, session } = await seated("ce");
  await passSeconds(10);
  server.answer(`games/${key}/moves`, { seq: 1, moves: ["i*"], elapsed: 4 });
  FakeSocket.open[0].pushGame();
  await passSeconds(60);
  await play(session, "gb");
  expect(server.game(key).elapsed).toBe(4);
  await passSeconds(2);
  expect(session.seconds).toBeCloseTo(6);
});

/** At a race that lasts ten minutes, with no server. */
async function racing() {
  server.isDown = true;
  const tab = await openTab();
  const key = await tab.store(["i*"], { ...SEALED, topic: "race.1", contestSeconds: 600 });
  return { tab, key, session: await tab.sit(key) };
}

test("a contest's clock runs while the table is hidden, and stops at the close", async () => {
  const { tab, session } = await racing();
  tab.fire("pagehide");
  await passSeconds(20);
  expect(session.seconds).toBeCloseTo(20);
  vi.setSystemTime(Date.now() + 3_600_000);
  expect(session.seconds).toBe(600);
});

test("the clock carries on from the time shown when a race closes early", async () => {
  const { tab, key, session } = await racing();
  await passSeconds(20);
  await tab.updateGame(key, (game) => ({ ...game, seed: "1", opening: null, elapsed: 5 }));
  await passSeconds(3);
  expect(session.seconds).toBeCloseTo(23);
});
