import { openDB } from "idb";
import { expect, test, vi } from "vitest";
import { FakeStorage, passSeconds, settle, throwing } from "../fakes/browser.ts";
import { openTab } from "../fakes/tab.ts";

const fillDatabase = () =>
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(throwing("QuotaExceededError"));

/** Keeps a transaction open, as a frozen page of the first release does, until it is released. */
async function blockDatabase(): Promise<() => void> {
  const { store } = (await openDB("irmgard", 1)).transaction("games", "readwrite");
  let isBlocking = true;
  void (async () => {
    while (isBlocking) await store.count();
  })();
  return () => (isBlocking = false);
}

test("a game stored by one tab is announced to another, which reads it", async () => {
  const [first, second] = [await openTab(), await openTab()];
  const heard = vi.fn();
  second.onGameChange(heard);
  const key = await first.store(["ce"]);
  await settle();
  expect(heard).toHaveBeenCalledExactlyOnceWith(key);
  expect((await second.read(key)).log).toEqual(["ce"]);
});

test("changes that two tabs make at once are both kept", async () => {
  const [first, second] = [await openTab(), await openTab()];
  const key = await first.store([]);
  await Promise.all([first.append(key, "ce"), second.append(key, "deal")]);
  expect((await first.read(key)).log.toSorted()).toEqual(["ce", "deal"]);
});

test("with all storage denied, games stay in the page and the problem is reported", async () => {
  vi.spyOn(indexedDB, "open").mockImplementation(throwing("SecurityError"));
  vi.stubGlobal("localStorage", undefined);
  const tab = await openTab();
  await tab.append(await tab.store(["ce"]), "i*");
  expect((await tab.unsentGames()).map(({ log }) => log)).toEqual([["ce", "i*"]]);
  expect([tab.gamesUnsaved.value, tab.settingsUnsaved.value]).toEqual([true, true]);
});

test("moves that a full database refused are stored by the next page", async () => {
  const tab = await openTab();
  const key = await tab.store(["ce"]);
  const full = fillDatabase();
  await tab.append(key, "i*");
  expect(tab.gamesUnsaved.value).toBe(true);
  full.mockRestore();
  await (await openTab()).allGames();
  expect((await (await openDB("irmgard", 1)).get("games", key)).log).toEqual(["ce", "i*"]);
  expect(Object.keys(localStorage)).toEqual([]);
});

test("once the database has room, every game is stored and the problem ends", async () => {
  const tab = await openTab();
  const full = fillDatabase();
  const [key] = [await tab.store(["ce"]), await tab.store(["deal"])];
  full.mockRestore();
  await tab.append(key, "i*");
  await settle();
  expect(await (await openDB("irmgard", 1)).count("games")).toBe(2);
  expect(tab.gamesUnsaved.value).toBe(false);
});

test("unstored moves become a fork if another tab took the game another way", async () => {
  const [first, second] = [await openTab(), await openTab()];
  const key = await first.store(["ce"]);
  const full = fillDatabase();
  await first.append(key, "i*");
  full.mockRestore();
  await second.append(key, "gb");
  await first.updateGame(key, (game) => game);
  const games = (await second.allGames()).map(({ log, forkOf }) => [log.join(" "), forkOf]);
  expect(Object.fromEntries(games)).toEqual({ "ce gb": null, "ce i*": key });
});

test("a database that stops answering holds up one change, and catches up later", async () => {
  const tab = await openTab();
  const key = await tab.store(["ce"]);
  const release = await blockDatabase();
  void tab.append(key, "i*");
  await passSeconds(5);
  expect((await tab.append(key, "gb"))?.log).toEqual(["ce", "i*", "gb"]);
  expect(tab.gamesUnsaved.value).toBe(true);
  release();
  await settle();
  expect((await (await openDB("irmgard", 1)).get("games", key)).log).toEqual(["ce", "i*", "gb"]);
  expect(tab.gamesUnsaved.value).toBe(false);
});

test("a page in the back-forward cache leaves the database alone until it returns", async () => {
  const tab = await openTab();
  const key = await tab.store(["ce"]);
  const close = vi.spyOn(IDBDatabase.prototype, "close");
  const transaction = vi.spyOn(IDBDatabase.prototype, "transaction");
  tab.fire("pagehide");
  const writing = tab.append(key, "i*");
  await passSeconds(10);
  expect(close).toHaveBeenCalledOnce();
  expect(transaction).not.toHaveBeenCalled();
  tab.fire("pageshow");
  expect((await writing)?.log).toEqual(["ce", "i*"]);
  expect(tab.gamesUnsaved.value).toBe(false);
});

test("a write that freezing interrupts is abandoned, and later made once", async () => {
  const [tab, other] = [await openTab(), await openTab()];
  const key = await tab.store(["ce"]);
  const freeze = vi.fn().mockImplementationOnce(() => queueMicrotask(() => tab.fire("pagehide")));
  const writing = tab.updateGame(key, (game) => {
    freeze();
    return { ...game, log: [...game.log, "deal"] };
  });
  await settle();
  expect((await other.read(key)).log).toEqual(["ce"]);
  tab.fire("pageshow");
  await writing;
  expect((await other.read(key)).log).toEqual(["ce", "deal"]);
});

test("a connection that the browser has dropped is opened again", async () => {
  const tab = await openTab();
  const key = await tab.store(["ce"]);
  vi.spyOn(IDBDatabase.prototype, "transaction").mockImplementationOnce(throwing("UnknownError"));
  await tab.append(key, "i*");
  expect(tab.gamesUnsaved.value).toBe(false);
});

test.each([
  { log: 7 },
  { log: ["no move"] },
  { variant: "unknown" },
  { seed: null },
  { owner: null },
  { startedAt: Number.NaN },
])("a row with %o is reported and left out, and the others still open", async (damage) => {
  const tab = await openTab();
  const key = await tab.store(["ce"]);
  const db = await openDB("irmgard", 1);
  await db.put("games", { ...(await db.get("games", key)), key: "damaged", ...damage });
  expect((await tab.allGames()).map((game) => game.key)).toEqual([key]);
  expect(tab.foundDamage.value).toBe(true);
  await tab.dropDamagedRows();
  expect(await db.getAllKeys("games")).toEqual([key]);
});

test("pruning keeps the latest 200 games and every game with unsent moves", async () => {
  const tab = await openTab();
  const unsent = await tab.store(["ce"], { touchedAt: 0 });
  const oldest = await tab.store(["ce"], { touchedAt: 1, acked: 1 });
  const unplayed = await tab.store([], { touchedAt: 100 });
  for (let n = 0; n < 201; n++) await tab.store(["ce"], { touchedAt: 2 + n, acked: 1 });
  await tab.pruneGames();
  const keys = (await tab.allGames()).map(({ key }) => key);
  expect([unsent, oldest, unplayed].map((key) => keys.includes(key))).toEqual([true, false, false]);
  expect(keys.length).toBeGreaterThanOrEqual(200);
});

test("settings reach other tabs, and a field of the wrong type gets its default", async () => {
  localStorage.setItem("irmgard.settings", '{"sound":"loud","theme":"dark"}');
  const [first, second] = [await openTab(), await openTab()];
  first.changeSettings({ felt: "blue" });
  await settle();
  expect(second.settings.value).toMatchObject({ sound: false, theme: "dark", felt: "blue" });
});

test("a setting that cannot be stored lasts for as long as the page", async () => {
  const tab = await openTab();
  vi.spyOn(FakeStorage.prototype, "setItem").mockImplementation(throwing("QuotaExceededError"));
  tab.changeSettings({ sound: true });
  tab.fire("pagehide");
  tab.fire("pageshow");
  expect([tab.settings.value.sound, tab.settingsUnsaved.value]).toEqual([true, true]);
});
