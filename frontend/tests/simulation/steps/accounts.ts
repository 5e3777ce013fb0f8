// Signing up, in and out.

import fc from "fast-check";
import { setCookies } from "../browser/network.ts";
import { checkPrivate } from "../model/invariants.ts";
import { isOwed, Person } from "../model/ledger.ts";
import { findAccount, type GuestGames } from "../server/accounts.ts";
import { ensure } from "../violation.ts";
import { NAMES, type Tab, type UsedDevice, type World } from "../world.ts";
import { mendNetwork } from "./failures.ts";
import { step, tab } from "./step.ts";

/** Fetching one of the server's own pages brings a token, and finishes a sign-out. */
function fetchForm(world: World, { cookies }: UsedDevice): void {
  setCookies(cookies, world.server.answer({ method: "GET", path: "/api/v1/me", cookies }));
}

function submit(world: World, device: UsedDevice, path: string, body: object): void {
  const { cookies } = device;
  device.note("step", `submit ${path} ${JSON.stringify(body)}`);
  setCookies(
    cookies,
    world.server.answer({ method: "POST", path, cookies, token: cookies.csrftoken, body }),
  );
}

function mergeGuest(device: UsedDevice, account: Person): void {
  device.guest.mergedInto = account;
  device.guest = new Person(null);
}

/** Signs up instead if there is no such account. */
export async function signIn(world: World, tab: Tab, account: Person, answer: GuestGames) {
  const { device } = tab;
  const name = account.name as string;
  const exists = findAccount(world.server.db, name) !== undefined;
  device.setOnline(true);
  fetchForm(world, device);
  const page = await world.load(tab, exists ? "/accounts/login/" : "/accounts/signup/");
  const deviceAsks =
    page.app.holdsGuestPractice() ||
    (await world.until("Showing the form", page.app.holdsGuestGames(), page));
  // Nobody types a password faster.
  await world.wait(3000);
  const guest = world.playerOn(device);
  const games = [...world.server.db.games.values()];
  const played = [
    ...games.filter(({ log }) => log.length > 0),
    ...world.server.db.attempts.values(),
  ];
  const serverAsks = played.some(({ player }) => player === guest?.id);
  const guest_games = exists && (deviceAsks || serverAsks) ? answer : undefined;
  if (!device.account) {
    const hasPlayed = world.ledger.familiesOf(device.guest).some(({ lines }) => lines.some(isOwed));
    // With storage denied, only the server can know of the guest's games.
    const mustAsk = exists && hasPlayed && device.storage !== "denied" && answer === "not_mine";
    ensure(guest_games || !mustAsk, "owner", "Sign-in took a guest's games without asking.");
    if (guest_games !== "not_mine") mergeGuest(device, account);
  }
  page.app.noteSignIn(guest_games ?? null);
  page.app.setStrangersAside(guest_games === "not_mine");
  submit(
    world,
    device,
    page.entry.path,
    exists ? { login: name, guest_games } : { username: name },
  );
  device.account = account;
  device.changedHandsUnrecorded ||= device.storage === "denied";
  device.pastAccounts.add(account);
  device.lostSession = false;
  await world.load(tab, "/");
  if (guest_games !== "not_mine") return;
  // Until the page shows the name, whose turn it is would be anybody's guess.
  await waitForName(world, tab);
}

async function waitForName(world: World, tab: Tab): Promise<void> {
  mendNetwork(tab.device);
  await world.wait(120_000, () => tab.page?.app.shownName() === tab.device.account?.name);
  await world.wait(1000);
}

/** After a restore has ended a session, an account signs in again and a guest keeps their games. */
export async function regainSession(world: World, tab: Tab): Promise<void> {
  const { device } = tab;
  if (!device.lostSession) return;
  mendNetwork(device);
  if (device.account) await signIn(world, tab, device.account, "mine");
  await keepOrphanedGames(world, tab);
  device.lostSession = false;
}

/** Answers "Keep as mine", if the table asks. */
export async function keepOrphanedGames(world: World, tab: Tab): Promise<void> {
  const { device } = tab;
  const page = await world.load(tab, "/");
  await world.wait(30_000);
  const tookGuestGames = await world.until("Keeping games", page.app.keepOrphanedGames(), page);
  if (tookGuestGames && device.account) mergeGuest(device, device.account);
}

export async function signOut(world: World, tab: Tab): Promise<void> {
  const { device } = tab;
  await regainSession(world, tab);
  if (!device.account) return;
  const page = await world.load(tab, "/accounts/logout/");
  await world.wait(1000);
  // The header offers no sign-out until the device knows who is signed in.
  if (!page.app.shownName()) await waitForName(world, tab);
  await world.until("Signing out", page.app.signOut(), page);
  device.account = null;
  device.changedHandsUnrecorded ||= device.storage === "denied";
  world.ledger.forget(device);
  world.tableTime.forget(device);
  await world.load(tab, "/");
  await world.wait(1000);
  for (const { page } of world.tabsOf(device)) if (page) checkPrivate(world, page);
}

export const accounts = {
  signIn: step(
    6,
    {
      tab,
      // Mostly one account, so that the devices meet.
      name: fc.constantFrom(NAMES[0], NAMES[0], ...NAMES),
      guestGames: fc.constantFrom<GuestGames>("mine", "not_mine"),
    },
    async (world, { tab, name, guestGames }) => {
      await regainSession(world, world.tabs[tab]);
      if (world.tabs[tab].device.account) return;
      await signIn(world, world.tabs[tab], world.accounts[name], guestGames);
    },
  ),

  signOut: step(2, { tab }, (world, { tab }) => signOut(world, world.tabs[tab])),
};
