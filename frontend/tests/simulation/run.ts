// Runs a list of steps in a new world, mends everything, and checks the outcome.

import { vi } from "vitest";
import * as invariants from "./model/invariants.ts";
import { restartRandom } from "./random.ts";
import { keepOrphanedGames, regainSession, signIn, signOut } from "./steps/accounts.ts";
import { setStorage } from "./steps/browsing.ts";
import { mendNetwork } from "./steps/failures.ts";
import { runStep, type Step } from "./steps/index.ts";
import { checkPuzzles } from "./steps/puzzles.ts";
import { ensure } from "./violation.ts";
import { type UsedDevice, World } from "./world.ts";

const START = Date.parse("2025-03-10T12:00:00Z");
/** Longer than any back-off. */
const SETTLING_MS = 150_000;
const IDLE_SECONDS = 60;

export async function run(steps: Step[]): Promise<void> {
  vi.useFakeTimers({ now: START });
  restartRandom();
  const world = new World();
  const uncaught: unknown[] = [];
  const noteUncaught = (error: unknown) => void uncaught.push(error);
  process.on("unhandledRejection", noteUncaught);
  try {
    for (const step of steps) {
      world.activity.push({
        at: Date.now(),
        device: "-",
        kind: "step",
        what: JSON.stringify(step),
      });
      await runStep(world, step);
      invariants.checkNoBurst(world);
    }
    await checkHealing(world);
    await checkEveryPlayer(world);
    checkPuzzles(world);
    invariants.checkNoBurst(world);
    ensure(uncaught.length === 0, "responsive", `Nothing caught ${(uncaught[0] as Error)?.stack}`);
  } finally {
    if (process.env.SIMULATION_TRACE) printTrace(world);
    for (const { pages } of Object.values(world.devices)) for (const page of pages) page.destroy();
    vi.useRealTimers();
    await new Promise((resolve) => setImmediate(resolve));
    process.off("unhandledRejection", noteUncaught);
  }
}

/** Once the network is back, open pages upload by themselves, and then fall silent. */
async function checkHealing(world: World): Promise<void> {
  const devices = Object.values(world.devices);
  const { missingGames } = devices[0].network;
  const settle = async () => {
    await world.wait(SETTLING_MS);
    const blocked = [...missingGames].map((id) => world.server.db.games.get(id)?.seed);
    for (const device of devices) {
      const isOpen = world.tabsOf(device).some(({ page }) => page?.hidden === false);
      if (!isOpen || device.lostSession || device.storage !== "working") continue;
      invariants.checkKept(
        world,
        device,
        ({ seed }, line) => line.device === device && !line.keptBy && !blocked.includes(seed),
      );
    }
  };
  devices.forEach(mendNetwork);
  await settle();
  if (missingGames.size > 0) {
    for (const { network } of devices) network.missingGames.clear();
    await settle();
  }
  const seen = world.activity.length;
  await world.wait(1000 * IDLE_SECONDS);
  invariants.checkIdle(world.activity.slice(seen), IDLE_SECONDS);
}

/** Everybody comes back to each device that they played on, and finds all their games. */
async function checkEveryPlayer(world: World): Promise<void> {
  const devices = Object.values(world.devices);
  // Nobody goes Back any more, so a move that only a cached page holds is gone.
  for (const { cached } of Object.values(world.tabs)) world.destroy(cached);
  const tabOn = (device: UsedDevice) => world.tabsOf(device)[0];
  for (const device of devices) {
    await setStorage(world, device, "working");
    // A hidden tab stores what it has kept in memory only when it is looked at again.
    for (const tab of world.tabsOf(device)) {
      world.turnTo(tab);
      await world.wait(1000);
    }
    await regainSession(world, tabOn(device));
  }
  await checkPlayersOn(
    world,
    devices.filter(({ account }) => !account),
  );
  for (const account of Object.values(world.accounts)) {
    const used = devices.filter(({ pastAccounts }) => pastAccounts.has(account));
    for (const device of used.filter((device) => device.account !== account)) {
      await signOut(world, tabOn(device));
      await signIn(world, tabOn(device), account, "not_mine");
    }
    // A restore may have lost the account while it was signed out here.
    if (world.wasRestored) for (const device of used) await keepOrphanedGames(world, tabOn(device));
    await checkPlayersOn(world, used);
  }
  const withGuests = devices.filter(
    ({ account, guest }) =>
      account &&
      (world.ledger.familiesOf(guest).length > 0 ||
        [...world.triedPuzzles.values()].includes(guest)),
  );
  for (const device of withGuests) await signOut(world, tabOn(device));
  await checkPlayersOn(world, withGuests);
}

async function checkPlayersOn(world: World, devices: UsedDevice[]): Promise<void> {
  if (devices.length === 0) return;
  for (const device of devices) await world.load(world.tabsOf(device)[0], "/");
  await world.wait(30_000);
  for (const device of devices) {
    invariants.checkServerGames(world, device);
    invariants.checkKept(world, device, () => true);
    for (const { page } of world.tabsOf(device)) if (page) invariants.checkPrivate(world, page);
    const page = await world.load(world.tabsOf(device)[0], "/stats");
    const shown = await world.until("Showing statistics", page.app.statistics());
    invariants.checkStatisticsAgree(world, device, shown);
  }
}

function printTrace({ activity }: World): void {
  const lines = activity
    .filter(({ kind }) => kind !== "transaction")
    .map(({ at, device, kind, what }) => `${(at - START) / 1000} ${device} ${kind} ${what}`);
  console.log(lines.join("\n").replace(/([0-9a-f]{4})[0-9a-f]{4}-[0-9a-f-]{27}/g, "$1"));
}
