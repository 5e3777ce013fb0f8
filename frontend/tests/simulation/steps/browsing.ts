// What happens to tabs and to a browser's storage.

import { IDBFactory } from "fake-indexeddb";
import fc from "fast-check";
import type { StorageState } from "../browser/device.ts";
import { holds } from "../model/ledger.ts";
import { ensure } from "../violation.ts";
import type { UsedDevice, World } from "../world.ts";
import { device, step, tab } from "./step.ts";

async function closeBrowser(world: World, device: UsedDevice): Promise<void> {
  for (const tab of world.tabsOf(device)) {
    await world.close(tab);
    world.destroy(tab.cached);
    tab.cached = undefined;
  }
}

/** As Safari does after a week away. Cookies stay, and whatever was not uploaded is gone. */
async function evict(world: World, device: UsedDevice): Promise<void> {
  await closeBrowser(world, device);
  await world.wait(3000);
  world.losesPuzzles = true;
  device.localStorage.clear();
  device.indexedDB = new IDBFactory();
  device.reviewed.clear();
  device.changedHandsUnrecorded = false;
  world.tableTime.forget(device);
  const uploaded = [...world.server.db.games.values()];
  for (const [family, line] of world.ledger.lines()) {
    if (line.device === device && !holds(uploaded, family, line)) line.keptBy ??= new Set();
  }
  world.ledger.forget(device);
}

export async function setStorage(world: World, device: UsedDevice, state: StorageState) {
  if (state === device.storage) return;
  // Blocking site data, or allowing it again, shows only once the pages are loaded again.
  if (state === "denied" || device.storage === "denied") await closeBrowser(world, device);
  // The app could not clear what it could not reach, so the player must.
  if (device.changedHandsUnrecorded) await evict(world, device);
  await world.wait(3000);
  world.tableTime.forget(device);
  world.losesPuzzles = true;
  device.storage = state;
}

export const browsing = {
  reload: step(5, { tab }, async (world, { tab }) => {
    const { path, state } = world.tabs[tab].page?.entry ?? { path: "/" };
    await world.load(world.tabs[tab], path, state);
  }),

  home: step(2, { tab }, async (world, { tab }) => void (await world.load(world.tabs[tab], "/"))),

  hide: step(3, { tab }, (world, { tab }) => world.tabs[tab].page?.setHidden(true)),

  close: step(2, { tab }, (world, { tab }) => world.close(world.tabs[tab])),

  /** A phone ends a hidden page without telling it. */
  discard: step(1, { tab }, async (world, fields) => {
    const tab = world.tabs[fields.tab];
    tab.page?.setHidden(true);
    await world.wait(3000);
    world.destroy(tab.page);
    tab.page = undefined;
  }),

  /** Follows a link, and the page goes into the back-forward cache. */
  leave: step(2, { tab }, async (world, fields) => {
    const tab = world.tabs[fields.tab];
    const { page } = tab;
    if (!page) return;
    world.turnTo(tab);
    const begun = page.transactionsBegun;
    await world.leave(page, true);
    page.state = "cached";
    ensure(page.transactionsBegun === begun, "responsive", "A leaving page began a transaction.");
    world.destroy(tab.cached);
    Object.assign(tab, { page: undefined, cached: page });
    await world.load(tab, "/rules");
    ensure(!tab.device.locks.isHeldBy(page), "responsive", "A cached page holds a lock.");
  }),

  back: step(3, { tab }, async (world, fields) => {
    const tab = world.tabs[fields.tab];
    const { cached } = tab;
    if (!cached) return;
    await world.close(tab);
    Object.assign(tab, { page: cached, cached: undefined });
    cached.comeBack();
    world.turnTo(tab);
    await world.wait(1000);
  }),

  sideBySide: step(1, { device }, (world, fields) => {
    const device = world.devices[fields.device];
    device.sideBySide = true;
    for (const { page } of world.tabsOf(device)) page?.setHidden(false);
  }),

  evict: step(1, { device }, (world, { device }) => evict(world, world.devices[device])),

  storage: step(
    2,
    { device, state: fc.constantFrom<StorageState>("working", "denied", "full") },
    (world, { device, state }) => setStorage(world, world.devices[device], state),
  ),
};
