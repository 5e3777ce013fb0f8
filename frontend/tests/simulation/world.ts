// Two devices with two tabs each, the server, and the record of what was done.

import { vi } from "vitest";
import { type Activity, Device } from "./browser/device.ts";
import { type HistoryEntry, Page } from "./browser/page.ts";
import { checkNoRunaway } from "./model/invariants.ts";
import { Ledger, Person } from "./model/ledger.ts";
import { TableTime, type View } from "./model/table-time.ts";
import { findPlayer } from "./server/accounts.ts";
import { Server } from "./server/server.ts";
import type { Player } from "./server/state.ts";
import { ensure } from "./violation.ts";

export const DEVICES = ["A", "B"] as const;
export const TABS = ["A1", "A2", "B1", "B2"] as const;
export const NAMES = ["ada", "bob"] as const;

export type DeviceName = (typeof DEVICES)[number];
export type TabName = (typeof TABS)[number];
export type Name = (typeof NAMES)[number];

/** The longest that a player waits for a page or a button. */
const PATIENCE_MS = 120_000;
/** Nobody makes a move in one tab and then in another faster than this. */
const TAB_SWITCH_MS = 500;
const LONGEST_STRETCH_MS = 5000;

/** A device, and who is using it. */
export class UsedDevice extends Device {
  /** Whoever plays here when no account is signed in. */
  guest = new Person(null);
  account: Person | null = null;
  /** A restore has ended the session, and its player has yet to put that right. */
  lostSession = false;
  /** Somebody has signed in or out while site data was blocked. */
  changedHandsUnrecorded = false;
  readonly pastAccounts = new Set<Person>();
  /** The keys of the games that it has shown to the solver. */
  readonly reviewed = new Set<string>();

  lastMove: { tab: Tab; at: number } | undefined;

  get person(): Person {
    return this.account ?? this.guest;
  }
}

export interface Tab {
  readonly device: UsedDevice;
  page?: Page;
  /** The page that Back would return to. */
  cached?: Page;
}

export class World {
  readonly server = new Server();
  readonly activity: Activity[] = [];
  readonly ledger = new Ledger();
  readonly tableTime = new TableTime();
  readonly accounts = { ada: new Person("ada"), bob: new Person("bob") };
  readonly devices = {
    A: new UsedDevice("A", this.server, this.activity),
    B: new UsedDevice("B", this.server, this.activity),
  };
  readonly tabs: Record<TabName, Tab> = {
    A1: { device: this.devices.A },
    A2: { device: this.devices.A },
    B1: { device: this.devices.B },
    B2: { device: this.devices.B },
  };
  readonly dealtSeeds = new Set<string>();
  backup = this.server.backUp();
  wasRestored = false;
  readonly triedPuzzles = new Map<string, Person>();
  /** Storage has been cleared, denied or full. */
  losesPuzzles = false;
  readonly #lastSeen = new WeakMap<Page, string | undefined>();

  /** Whom the server takes this device for. */
  playerOn(device: Device): Player | undefined {
    return findPlayer(this.server.db, device.cookies);
  }

  tabsOf(device: Device): Tab[] {
    return Object.values(this.tabs).filter((tab) => tab.device === device);
  }

  /** Lets time pass, in short stretches at first, since that is when most changes. */
  async wait(ms: number, isOver = () => false): Promise<void> {
    let waited = 0;
    do {
      const stretch = Math.min(ms - waited, 20 + waited, LONGEST_STRETCH_MS);
      const [from, before] = [Date.now(), this.#views()];
      const seen = this.activity.length;
      await vi.advanceTimersByTimeAsync(stretch);
      checkNoRunaway(this.activity.slice(seen));
      this.tableTime.add(from, before, this.#views());
      for (const tab of Object.values(this.tabs)) {
        const entry = tab.page?.wantsToLoad;
        if (entry) (await this.#replacePage(tab, entry)).app.start().catch(() => {});
      }
      waited += stretch;
    } while (waited < ms && !isOver());
  }

  /** Lets time pass until the app has done something. */
  async until<T>(what: string, work: Promise<T>, page?: Page): Promise<T | undefined> {
    let isSettled = false;
    const settle = () => {
      isSettled = true;
    };
    work.then(settle, settle);
    await this.wait(PATIENCE_MS, () => isSettled || page?.state === "closed");
    if (!isSettled && page?.state === "closed") return undefined;
    ensure(isSettled, "responsive", `${what} never ended.`);
    return work;
  }

  /** A page that cannot show what was asked for says so, and has no table. */
  async load(tab: Tab, path: string, state: unknown = null): Promise<Page> {
    this.turnTo(tab);
    const page = await this.#replacePage(tab, { path, state });
    const needsServer = path.startsWith("/games/");
    const loading = page.app.start().catch((error) => {
      ensure(needsServer, "responsive", `${path} failed to open: ${error}`);
    });
    await this.until(`Loading ${path}`, loading, page);
    this.touch(tab.page);
    return tab.page as Page;
  }

  async reachFor(tab: Tab): Promise<void> {
    const { lastMove } = tab.device;
    if (!lastMove || lastMove.tab === tab) return;
    await this.wait(Math.max(0, lastMove.at + TAB_SWITCH_MS - Date.now()));
  }

  turnTo(tab: Tab): void {
    for (const { page } of this.tabsOf(tab.device)) {
      if (page !== tab.page && !tab.device.sideBySide) page?.setHidden(true);
    }
    tab.page?.setHidden(false);
    this.touch(tab.page);
  }

  /** The player is at this page, and has seen the cards that it shows now. */
  touch(page: Page | undefined): void {
    if (!page) return;
    page.fire("pointerdown");
    this.#lastSeen.set(page, page.app.table()?.game.peek().log.join());
  }

  /** Tells the page that it is going, and lets it do what it can at once. */
  async leave(page: Page, persisted: boolean): Promise<void> {
    page.fire("pagehide", { persisted });
    page.setHidden(true);
    await new Promise((resolve) => process.nextTick(resolve));
  }

  async close(tab: Tab): Promise<void> {
    if (tab.page) await this.leave(tab.page, false);
    this.destroy(tab.page);
    tab.page = undefined;
  }

  destroy(page: Page | undefined): void {
    if (!page) return;
    page.destroy();
    this.ledger.forget(page);
    if (page.device.storage !== "working") this.tableTime.forget(page);
  }

  async #replacePage(tab: Tab, entry: HistoryEntry): Promise<Page> {
    const hidden = tab.page?.hidden ?? false;
    await this.close(tab);
    tab.device.note("step", `load ${entry.path}`);
    try {
      tab.page = new Page(tab.device, entry, hidden);
    } catch (error) {
      ensure(false, "responsive", `${entry.path} is blank: ${error}`);
    }
    return tab.page;
  }

  #views(): View[] {
    return Object.values(this.tabs).flatMap(({ page }) => {
      const game = page?.hidden === false && page.app.table()?.game.peek();
      if (!game || game.log.length === 0) return [];
      const log = game.log.join();
      return { page, seed: game.seed as string, log, attended: this.#lastSeen.get(page) === log };
    });
  }
}
