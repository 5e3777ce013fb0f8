// One page load: a window of its own, in which a fresh copy of the app runs.

import { setMaxListeners } from "node:events";
import * as indexedDbClasses from "fake-indexeddb";
import type * as App from "../app.ts";
import { runApp } from "../bundle.ts";
import { randomFraction, randomId } from "../random.ts";
import type { Device } from "./device.ts";
import { fetchOf } from "./network.ts";
import { webSocketOf } from "./socket.ts";
import { broadcastChannelOf, deniedError, indexedDbOf, localStorageOf } from "./storage.ts";

const ORIGIN = "http://localhost";

export interface HistoryEntry {
  path: string;
  state: unknown;
}

export class Page {
  /** A cached page is in the back-forward cache, where nothing of it runs. */
  state: "active" | "cached" | "closed" = "active";
  hidden = false;
  transactionsBegun = 0;
  /** Where the app has asked the browser to go. */
  wantsToLoad: HistoryEntry | null = null;
  readonly app: typeof App;
  readonly #closing = new AbortController();
  readonly closing = this.#closing.signal;
  readonly #window = new EventTarget();
  readonly #document = new EventTarget();
  readonly #timers = new Set<NodeJS.Timeout>();
  readonly #postponed = new Set<() => void>();

  readonly Request = class extends Request {
    constructor(input: Request | string, init?: RequestInit) {
      super(typeof input === "string" ? new URL(input, ORIGIN) : input, init);
    }
  };

  constructor(
    readonly device: Device,
    readonly entry: HistoryEntry,
    hidden: boolean,
  ) {
    this.hidden = hidden;
    setMaxListeners(0, this.closing, this.#window, this.#document);
    device.pages.add(this);
    this.app = runApp(this.#globals());
  }

  /** Runs this as a task of the page, if and when the page runs. */
  soon(task: () => void): void {
    setImmediate(() => this.#run(task));
  }

  fire(type: string, fields = {}): void {
    this.#window.dispatchEvent(Object.assign(new Event(type), fields));
  }

  setHidden(hidden: boolean): void {
    if (hidden === this.hidden) return;
    this.hidden = hidden;
    this.#document.dispatchEvent(new Event("visibilitychange"));
    this.fire("visibilitychange");
  }

  comeBack(): void {
    this.state = "active";
    this.setHidden(false);
    this.fire("pageshow", { persisted: true });
    for (const task of this.#postponed) this.soon(task);
    this.#postponed.clear();
  }

  /** Ends it with no warning. */
  destroy(): void {
    this.state = "closed";
    for (const timer of this.#timers) clearTimeout(timer);
    this.#closing.abort();
    this.device.forget(this);
  }

  #run(task: () => void): void {
    if (this.state === "active") task();
    else this.#postponed.add(task);
  }

  #schedule = (start: typeof setInterval) => (task: () => void, ms?: number) => {
    const timer = start(() => this.#run(task), ms);
    if (this.state === "closed") clearTimeout(timer);
    this.#timers.add(timer);
    return timer;
  };

  #clear = (timer: NodeJS.Timeout): void => {
    if (this.#timers.delete(timer)) clearTimeout(timer);
  };

  #globals(): object {
    const page = this;
    const { device, entry } = this;
    const [localStorage, indexedDB] = [localStorageOf(this), indexedDbOf(this)];
    // A change to the browser's setting takes effect at the next load.
    const isDenied = device.storage === "denied";
    const loadedAt = performance.now();
    const setPageTimeout = this.#schedule(setTimeout);
    const load = (path: string, state: unknown = null) => {
      this.wantsToLoad = { path, state };
    };
    const globals = {
      ...indexedDbClasses,
      process: undefined,
      addEventListener: this.#window.addEventListener.bind(this.#window),
      removeEventListener: this.#window.removeEventListener.bind(this.#window),
      document: Object.defineProperties(this.#document, {
        hidden: { get: () => this.hidden },
        visibilityState: { get: () => (this.hidden ? "hidden" : "visible") },
        cookie: { get: () => device.readCookies(), set: (text) => device.writeCookie(text) },
      }),
      location: {
        origin: ORIGIN,
        search: "",
        get pathname() {
          return entry.path;
        },
        reload: () => load(entry.path, entry.state),
        assign: load,
        replace: load,
      },
      history: {
        get state() {
          return entry.state;
        },
        replaceState: (state: unknown, _: string, path = entry.path) =>
          Object.assign(entry, { state, path }),
      },
      navigator: {
        get onLine() {
          return device.network.online;
        },
        locks: {
          async request(name: string, ...rest: [LockOptions, () => unknown] | [() => unknown]) {
            if (isDenied) throw deniedError();
            const [options, work] = rest.length === 1 ? [{}, rest[0]] : rest;
            return page.state === "closed"
              ? new Promise(() => {})
              : device.locks.request(page, name, options, work);
          },
        },
      },
      get localStorage() {
        if (isDenied) throw deniedError();
        return localStorage;
      },
      get indexedDB() {
        if (isDenied) throw deniedError();
        return indexedDB;
      },
      BroadcastChannel: broadcastChannelOf(this),
      fetch: fetchOf(this),
      Request: this.Request,
      WebSocket: webSocketOf(this),
      setTimeout: setPageTimeout,
      setInterval: this.#schedule(setInterval),
      clearTimeout: this.#clear,
      clearInterval: this.#clear,
      AbortSignal: {
        any: (signals: AbortSignal[]) => AbortSignal.any(signals),
        timeout(ms: number) {
          const controller = new AbortController();
          setPageTimeout(() => controller.abort(new DOMException("Too slow.", "TimeoutError")), ms);
          return controller.signal;
        },
      },
      performance: { now: () => performance.now() - loadedAt },
      Math: Object.create(Math, { random: { value: randomFraction } }),
      crypto: { randomUUID: randomId },
    };
    const window = Object.assign(globals, { Event, EventTarget });
    return Object.assign(window, { window, self: window, globalThis: window });
  }
}
