import { IDBFactory } from "fake-indexeddb";
import type { StoredGame } from "../../../src/store/game.ts";
import type { Cookies } from "../server/accounts.ts";
import type { Server } from "../server/server.ts";
import { Locks } from "./locks.ts";
import { Network } from "./network.ts";
import type { Page } from "./page.ts";

export type StorageState = "working" | "denied" | "full";

export interface Activity {
  at: number;
  device: string;
  kind: "step" | "request" | "ping" | "answer" | "transaction" | "write";
  what: string;
}

/** One browser: what its tabs share. */
export class Device {
  readonly cookies: Cookies = {};
  readonly localStorage = new Map<string, string>();
  indexedDB = new IDBFactory();
  readonly locks = new Locks();
  readonly channels = new Map<EventTarget & { name: string }, Page>();
  readonly pages = new Set<Page>();
  readonly network: Network;
  storage: StorageState = "working";
  /** Its tabs are in two windows, so using one does not hide the other. */
  sideBySide = false;

  constructor(
    readonly name: string,
    server: Server,
    readonly activity: Activity[],
  ) {
    this.network = new Network(server);
  }

  note(kind: Activity["kind"], what: string): void {
    this.activity.push({ at: Date.now(), device: this.name, kind, what });
  }

  /** Those that a script may read. */
  readCookies(): string {
    return (["csrftoken", "signed_out"] as const)
      .flatMap((name) => (this.cookies[name] ? `${name}=${this.cookies[name]}` : []))
      .join("; ");
  }

  writeCookie(text: string): void {
    const [name, value] = text.split(";")[0].split("=");
    Object.assign(this.cookies, { [name]: value || undefined });
  }

  setOnline(online: boolean): void {
    if (online === this.network.online) return;
    this.network.online = online;
    if (!online) this.breakSockets();
    for (const page of this.pages) {
      if (page.state === "active") page.soon(() => page.fire(online ? "online" : "offline"));
    }
  }

  breakSockets(): void {
    for (const breakSocket of this.network.sockets) breakSocket();
  }

  forget(page: Page): void {
    this.pages.delete(page);
    this.locks.releaseAll(page);
    for (const [channel, owner] of this.channels) if (owner === page) this.channels.delete(channel);
  }

  /** What IndexedDB holds, read past the app. */
  async storedGames(): Promise<StoredGame[]> {
    if ((await this.indexedDB.databases()).length === 0) return [];
    const db = await resultOf(this.indexedDB.open("irmgard"));
    const games = await resultOf(db.transaction("games").objectStore("games").getAll());
    db.close();
    return games;
  }
}

const resultOf = <T>(request: IDBRequest<T>): Promise<T> =>
  new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
