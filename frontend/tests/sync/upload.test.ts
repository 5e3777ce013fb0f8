import { expect, test } from "vitest";
import { isSummaryAssisted, summaryOf } from "../../src/stats/local.ts";
import { passSeconds, server, settle } from "../fakes/browser.ts";
import { ADA, NOBODY, refusal } from "../fakes/server.ts";
import { openTab } from "../fakes/tab.ts";
import wins from "../simulation/wins.json";

/** A tab of Ada's, with one game that the server has acknowledged. */
async function withUploaded(...log: string[]) {
  server.player = ADA;
  const tab = await openTab();
  const key = await tab.store(log);
  await tab.syncAll();
  return { tab, key, state: async () => tab.saveState(await tab.read(key)) };
}

test("a stranger's first upload makes a guest, who then owns the game", async () => {
  const tab = await openTab();
  const key = await tab.store(["ce", "i*"]);
  await tab.store([]);
  await tab.syncAll();
  expect(server.logs).toEqual([["ce", "i*"]]);
  expect(await tab.read(key)).toMatchObject({ acked: 2, owner: { id: "guest" } });
});

test("moves whose answer was lost are stored once", async () => {
  const { tab, key, state } = await withUploaded("ce");
  await tab.append(key, "deal");
  server.intercept = (request) => {
    if (!request.endsWith("moves")) return undefined;
    server.answer(`games/${key}/moves`, { seq: 1, moves: ["deal"] });
    return new Response(null, { status: 502 });
  };
  await tab.syncAll();
  expect(await state()).toBe("waiting");
  server.intercept = () => undefined;
  await passSeconds(2);
  expect([server.logs, await state()]).toEqual([[["ce", "deal"]], "saved"]);
});

test.each([
  ["404", () => refusal(404, "not_found")],
  ["500", () => new Response(null, { status: 500 })],
  ["nothing", () => new Promise<Response>(() => {})],
])("a game that is answered with %s does not hold up the others", async (_, respond) => {
  const tab = await openTab();
  const bad = await tab.store(["deal"], { touchedAt: 100 });
  for (let n = 0; n < 6; n++) await tab.store(["ce"], { touchedAt: n });
  server.intercept = (request) => (request.includes(bad) ? respond() : undefined);
  await tab.syncAll();
  await settle();
  expect(server.logs.filter((log) => log.length > 0)).toEqual(Array(6).fill(["ce"]));
});

test("a failing game waits twice as long each time, whatever else syncs", async () => {
  const { tab, key } = await withUploaded("ce");
  server.intercept = (request) => (request.includes(key) ? refusal(500, "error") : undefined);
  await tab.append(key, "deal");
  server.requests.length = 0;
  for (let second = 0; second < 20; second++) {
    void tab.sync();
    await passSeconds(1);
  }
  // At once, and after about 1, 3, 7 and 15 seconds.
  expect(server.count("moves")).toBe(5);
  expect(tab.reachable.value).toBe(true);
});

test("a wait that the server asks for is kept, even when the network comes back", async () => {
  const { tab, key } = await withUploaded("ce");
  const limited = () => refusal(429, "rate_limited", { "Retry-After": "30" });
  server.intercept = (request) => (request.includes(key) ? limited() : undefined);
  await tab.append(key, "deal");
  await tab.syncAll();
  server.intercept = () => undefined;
  void tab.resync();
  await passSeconds(29);
  expect(server.logs).toEqual([["ce"]]);
  await passSeconds(2);
  expect(server.logs).toEqual([["ce", "deal"]]);
});

test.each(["moves", "me"])(
  "a request for %s that is reported as cancelled only after Back is repeated at once",
  async (route) => {
    const { tab, key, state } = await withUploaded("ce");
    await tab.append(key, "deal");
    const late = new Promise<Response>((_, fail) => setTimeout(fail, 100, new TypeError()));
    server.intercept = (request) => (request.endsWith(route) ? late : undefined);
    tab.startSyncing();
    await tab.syncAll();
    server.intercept = () => undefined;
    tab.fire("pagehide");
    tab.fire("pageshow");
    await passSeconds(0.2);
    expect([server.logs, await state()]).toEqual([[["ce", "deal"]], "saved"]);
  },
);

test("requests that were cancelled by leaving the page do not lengthen the wait", async () => {
  const { tab, key } = await withUploaded("ce");
  await tab.append(key, "deal");
  server.intercept = (request) =>
    request.endsWith("moves") ? Promise.reject(new TypeError()) : undefined;
  tab.startSyncing();
  for (let visit = 0; visit < 6; visit++) {
    await settle();
    tab.fire("pagehide");
    tab.fire("pageshow");
  }
  await settle();
  server.intercept = () => undefined;
  await passSeconds(2);
  expect(server.logs).toEqual([["ce", "deal"]]);
});

test("while the server is down it is asked rarely, and uploads resume by themselves", async () => {
  const { tab, key, state } = await withUploaded("ce");
  server.isDown = true;
  await tab.syncAll();
  expect(await state()).toBe("offline");
  await tab.append(key, "deal");
  server.requests.length = 0;
  await passSeconds(60);
  expect(server.requests.length).toBeLessThan(8);
  expect(await state()).toBe("waiting");
  server.isDown = false;
  await passSeconds(17);
  expect([server.logs, await state()]).toEqual([[["ce", "deal"]], "saved"]);
});

test("a game whose moves the server calls illegal is kept, marked and not sent again", async () => {
  const { tab, key, state } = await withUploaded("ce");
  server.intercept = (request) =>
    request.endsWith("moves") ? refusal(422, "illegal_move") : undefined;
  await tab.append(key, "deal");
  await tab.syncAll();
  server.requests.length = 0;
  await passSeconds(120);
  expect([server.requests, await state()]).toEqual([[], "refused"]);
  expect((await tab.read(key)).log).toEqual(["ce", "deal"]);
});

test.each([
  ["the game", (key: string) => server.games.delete(key)],
  ["its last move", (key: string) => server.game(key).log.pop()],
])("when a restore loses %s, the device sends it again", async (_, restore) => {
  const { tab, key, state } = await withUploaded("ce", "i*");
  restore(key);
  await tab.syncAll();
  expect([server.game(key).log, await state()]).toEqual([["ce", "i*"], "saved"]);
});

test("after a restore, another log of the same length is noticed and both are kept", async () => {
  const { tab, key } = await withUploaded("ce", "i*");
  Object.assign(server.game(key), { log: ["ce", "gb"], elapsed: 9 });
  await tab.syncAll();
  expect(server.logs).toEqual([
    ["ce", "gb"],
    ["ce", "i*"],
  ]);
});

test("a game that is in step is not fetched", async () => {
  const { tab, key } = await withUploaded("ce");
  server.requests.length = 0;
  await tab.syncAll();
  expect([server.count("check"), server.count(key)]).toEqual([1, 0]);
});

test("moves that lost to another device's become a fork, to be told to the player", async () => {
  const { tab, key } = await withUploaded("ce");
  server.game(key).log.push("gb");
  await tab.append(key, "i*");
  await tab.syncAll();
  const fork = await tab.read(key);
  expect(fork).toMatchObject({ conflict: "forked", acked: 2 });
  expect(server.game(fork.id)).toMatchObject({ log: ["ce", "i*"], forkOf: key });
  expect(server.game(key).log).toEqual(["ce", "gb"]);
});

test("a fork that another device made is still a fork when it is downloaded", async () => {
  const { tab, key } = await withUploaded("ce");
  const id = crypto.randomUUID();
  server.games.set(id, { ...server.game(key), id, forkOf: key });
  expect((await tab.openById(id)).forkOf).toBe(key);
});

test("a game whose id somebody else holds is uploaded under a new one", async () => {
  const { tab, key } = await withUploaded("ce");
  server.game(key).owner = "bob";
  await tab.syncAll();
  const { id } = await tab.read(key);
  expect(server.game(id)).toMatchObject({ owner: "ada", log: ["ce"] });
});

test("a review marks the game as assisted on the device, and again after a restore", async () => {
  const { tab, key } = await withUploaded("ce");
  await tab.analyse(key, new AbortController().signal).next();
  expect(isSummaryAssisted(summaryOf(await tab.read(key)))).toBe(true);
  server.game(key).assistedFrom = null;
  await tab.syncAll();
  expect(server.game(key).assistedFrom).not.toBeNull();
});

test("when the session expires, a game waits only if it has unsent moves", async () => {
  const { tab, key, state } = await withUploaded("ce");
  server.player = NOBODY;
  await tab.syncAll();
  expect(await state()).toBe("saved");
  await tab.append(key, "deal");
  expect(await state()).toBe("waiting");
});

test("an acknowledged win refreshes the statistics, and other moves do not", async () => {
  server.player = ADA;
  const [tab, moves] = [await openTab(), wins["101"].split(" ")];
  const key = await tab.store(moves.slice(0, 1), { seed: "101" });
  await tab.syncAll();
  server.requests.length = 0;
  for (const [more, refreshes] of [
    [moves.slice(1, -1), 0],
    [moves.slice(-1), 1],
  ] as const) {
    await tab.append(key, ...more);
    await tab.syncAll();
    expect(server.count("me/stats")).toBe(refreshes);
  }
});
