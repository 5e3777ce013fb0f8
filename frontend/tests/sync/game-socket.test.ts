import { expect, test } from "vitest";
import { passSeconds, server, settle } from "../fakes/browser.ts";
import { ADA, refusal } from "../fakes/server.ts";
import { FakeSocket } from "../fakes/socket.ts";
import { openTab, play } from "../fakes/tab.ts";

/** Ada's table after one move, with its socket open. */
async function connected() {
  server.player = ADA;
  const tab = await openTab();
  const key = await tab.store([]);
  const session = await tab.sit(key);
  expect(FakeSocket.all).toEqual([]);
  await play(session, "ce");
  server.requests.length = 0;
  return { tab, key, session, socket: FakeSocket.open[0] };
}

test("once the server knows of a game, a move is one message on its socket", async () => {
  const { key, session } = await connected();
  await play(session, "i*");
  expect(server.requests).toEqual([`SOCKET games/${key}/moves`]);
  expect(session.game.value.acked).toBe(2);
});

test("a move made on another device comes to the table", async () => {
  const { key, session, socket } = await connected();
  server.game(key).log.push("gb");
  socket.pushGame();
  await settle();
  expect(session.game.value.log).toEqual(["ce", "gb"]);
});

test("so does a review made there", async () => {
  const { key, session, socket } = await connected();
  server.game(key).assistedFrom = 1;
  socket.pushGame();
  await settle();
  expect(session.game.value.assistedFrom).toBe(1);
});

test("a refusal with retry_after is waited out, however many moves follow", async () => {
  const { session } = await connected();
  server.intercept = () => refusal(429, "rate_limited", { "Retry-After": "10" });
  await play(session, "i*");
  server.intercept = () => undefined;
  await play(session, "gb");
  await passSeconds(9);
  expect(server.requests).toHaveLength(1);
  await passSeconds(2);
  expect(server.logs).toEqual([["ce", "i*", "gb"]]);
});

test("a socket that goes silent is replaced, and its moves go over HTTP", async () => {
  const { key, session, socket } = await connected();
  socket.isSilent = true;
  await play(session, "i*");
  await passSeconds(8);
  expect(server.requests).toContain(`POST games/${key}/moves`);
  expect([server.logs, session.game.value.acked]).toEqual([[["ce", "i*"]], 2]);
  expect(FakeSocket.open.map((open) => open === socket)).toEqual([false]);
});

test("a table that stays open through a restore sends its game again", async () => {
  const { socket } = await connected();
  server.isDown = true;
  socket.close();
  await passSeconds(3);
  server.games.clear();
  server.isDown = false;
  await passSeconds(20);
  expect(server.logs).toEqual([["ce"]]);
});

test("no socket is open for a hidden page or for a player who has left", async () => {
  const { tab } = await connected();
  const openAfter = async (step: () => unknown) => {
    await step();
    await passSeconds(20);
    return FakeSocket.open.length;
  };
  expect(await openAfter(() => tab.fire("pagehide"))).toBe(0);
  expect(await openAfter(() => tab.fire("pageshow"))).toBe(1);
  server.intercept = () => new Response(null, { status: 502 });
  expect(await openAfter(() => tab.signOut())).toBe(0);
});
