import { expect, test, vi } from "vitest";
import { freshGame } from "../../src/store/game.ts";
import { gameOf, rowOf } from "../../src/store/rows.ts";
import { passSeconds, server, settle } from "../fakes/browser.ts";
import { ADA, BOB, GUEST, NOBODY } from "../fakes/server.ts";
import { openTab, type Tab } from "../fakes/tab.ts";

const logsOf = (games: { log: readonly string[] }[]) => games.map(({ log }) => log).sort();

/** A tab whose player has uploaded one game, "ce", and not another, "deal". */
async function playedBy(player: typeof ADA): Promise<Tab> {
  server.player = player;
  const tab = await openTab();
  await tab.store(["ce"]);
  await tab.syncAll();
  await tab.store(["deal"]);
  return tab;
}

async function become(tab: Tab, player: typeof ADA): Promise<void> {
  server.player = player;
  await tab.syncAll();
}

test("a guest's games follow them into their account", async () => {
  const tab = await playedBy(GUEST);
  await become(tab, { ...ADA, merged: ["guest"] });
  expect((await tab.myGames()).map(({ owner }) => owner.name)).toEqual(["Ada", "Ada"]);
  expect(server.logs).toEqual([["ce"], ["deal"]]);
});

test("games that an account declines are hidden and unsent until it signs out", async () => {
  const tab = await playedBy(GUEST);
  await become(tab, { ...ADA, set_aside: "guest" });
  expect([await tab.myGames(), server.logs]).toEqual([[], [["ce"]]]);
  expect((await tab.allGames()).some(tab.isOrphaned)).toBe(false);
  await tab.signOut();
  expect(logsOf(await tab.myGames())).toEqual([["ce"], ["deal"]]);
});

test("so are the games of a stranger, of whom the server never heard", async () => {
  const tab = await openTab();
  await tab.store(["ce"]);
  expect(await tab.holdsGuestGames()).toBe(true);
  tab.noteSignIn("not_mine");
  const next = await openTab();
  await become(next, ADA);
  await next.syncAll();
  expect([await next.myGames(), server.logs]).toEqual([[], []]);
  await next.signOut();
  expect(logsOf(await next.myGames())).toEqual([["ce"]]);
});

test("signing out needs no server, reaches every tab, and leaves only unsent games", async () => {
  const tab = await playedBy(ADA);
  await tab.fetchAndCache("irmgard", async () => "figures");
  const [other, left] = [await openTab(), vi.fn()];
  other.onPlayerLeft(left);
  server.isDown = true;
  await tab.signOut();
  await settle();
  expect(left).toHaveBeenCalled();
  expect(document.cookie).toContain("signed_out=ada;");
  expect([other.identity.value.name, await other.myGames()]).toEqual([null, []]);
  expect(logsOf(await other.allGames())).toEqual([["deal"]]);
  other.identity.value = ADA;
  expect(await other.cachedResponse("irmgard")).toBeUndefined();
});

test("an answer from before a sign-out does not bring the account back", async () => {
  const tab = await playedBy(ADA);
  const late = new Promise<Response>((resolve) => setTimeout(resolve, 1000, Response.json(ADA)));
  server.intercept = vi.fn().mockReturnValueOnce(late);
  await tab.syncAll();
  await tab.signOut();
  server.player = NOBODY;
  await passSeconds(2);
  expect(tab.identity.value).toEqual({ id: null, name: null });
});

test("unsent moves wait for their account, and never go to the next", async () => {
  const tab = await playedBy(ADA);
  await tab.signOut();
  await become(tab, BOB);
  expect([await tab.myGames(), server.logs]).toEqual([[], [["ce"]]]);
  await become(tab, ADA);
  expect([...server.games.values()].map(({ owner }) => owner)).toEqual(["ada", "ada"]);
});

test("a session that only ends keeps every game, which a restore may have lost", async () => {
  const tab = await playedBy(ADA);
  await become(tab, NOBODY);
  expect(logsOf((await tab.allGames()).filter(tab.isWaitingForOwner))).toEqual([["deal"]]);
  server.games.clear();
  await become(tab, ADA);
  expect(server.logs).toEqual([["ce"], ["deal"]]);
});

test.each([
  [true, [["ce"], ["deal"]]],
  [false, []],
])("when a guest's cookie is gone, keeping their games (%s) is a choice", async (keep, logs) => {
  const tab = await playedBy(GUEST);
  await become(tab, ADA);
  expect(await tab.myGames()).toEqual([]);
  await tab.resolveOrphaned(keep);
  await tab.syncAll();
  expect(logsOf([...server.games.values()].filter(({ owner }) => owner === "ada"))).toEqual(logs);
  expect(logsOf(await tab.allGames())).toEqual(logs);
});

test("a deleted player's games are erased, sent or not, and nobody else's", async () => {
  const tab = await playedBy(ADA);
  await tab.store(["gb"], { owner: BOB });
  await tab.forgetDeleted(["ada"]);
  expect(logsOf(await tab.allGames())).toEqual([["gb"]]);
});

test.each([
  ["another account closes", [NOBODY, BOB], 1],
  ["another account that played as a guest closes", [GUEST, { ...BOB, merged: ["guest"] }], 1],
  ["the same account keeps", [NOBODY, ADA], 0],
  ["a guest keeps", [NOBODY, GUEST], 0],
])("after a session has expired, %s its open tables", async (_, players, departures) => {
  const [tab, left] = [await playedBy(ADA), vi.fn()];
  tab.onPlayerLeft(left);
  for (const player of players) await become(tab, player);
  expect(left).toHaveBeenCalledTimes(departures);
});

test("a stranger's declined game has an owner in its row, so older versions leave it", () => {
  const game = { ...freshGame("irmgard", "1", { id: null, name: null }), setAside: true };
  expect(rowOf(game).owner).toEqual({ id: expect.any(String), name: null });
  expect(gameOf(rowOf(game))).toEqual(game);
  expect(rowOf({ ...game, setAside: false }).owner.id).toBeNull();
});
