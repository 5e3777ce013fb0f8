// A browser profile for each test that imports this: empty storage, a server, and a stopped clock.

import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { afterEach, beforeEach, vi } from "vitest";
import { FakeServer } from "./server.ts";
import { FakeSocket } from "./socket.ts";

const ORIGIN = "https://irmgard.test";
/** A test that blocks the database never becomes idle. */
const MAX_TURNS = 2000;
const NodeRequest = Request;

export let server: FakeServer;

/** Its items are its own properties, as in a browser. */
export class FakeStorage {
  getItem(name: string): string | null {
    return (Reflect.get(this, name) as string | undefined) ?? null;
  }

  setItem(name: string, text: string): void {
    Reflect.set(this, name, text);
    announceItem(name);
  }

  removeItem(name: string): void {
    Reflect.deleteProperty(this, name);
    announceItem(name);
  }
}

let windows: EventTarget[] = [];
const channels = new Set<FakeChannel>();

function announceItem(key: string): void {
  for (const window of windows) {
    setImmediate(() => window.dispatchEvent(Object.assign(new Event("storage"), { key })));
  }
}

class FakeChannel {
  onmessage?: (message: { data: unknown }) => void;

  constructor(readonly name: string) {
    channels.add(this);
  }

  postMessage(data: unknown): void {
    for (const other of channels) {
      if (other === this || other.name !== this.name) continue;
      setImmediate(() => other.onmessage?.({ data }));
    }
  }

  close(): void {
    channels.delete(this);
  }
}

/** Modules imported after this belong to a new page. Gives that page's window. */
export function newWindow(): EventTarget {
  const window = new EventTarget();
  windows.push(window);
  vi.resetModules();
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  vi.stubGlobal("document", Object.assign(new EventTarget(), { hidden: false, cookie: "" }));
  return window;
}

/** Runs everything that is not waiting for a timer. The fakes take one turn for each step. */
export async function settle(): Promise<void> {
  for (let turn = 0, idleTurns = 0; turn < MAX_TURNS && idleTurns < 3; turn++) {
    await new Promise(setImmediate);
    const pending = process.getActiveResourcesInfo().filter((kind) => kind === "Immediate");
    idleTurns = pending.length > 0 ? 0 : idleTurns + 1;
  }
}

export async function passSeconds(seconds: number): Promise<void> {
  let hasPassed = false;
  await settle();
  setTimeout(() => (hasPassed = true), 1000 * seconds);
  while (!hasPassed) {
    vi.advanceTimersToNextTimer();
    await settle();
  }
}

export function throwing(name: string): () => never {
  return () => {
    throw new DOMException("", name);
  };
}

beforeEach(() => {
  vi.useFakeTimers({
    toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date", "performance"],
  });
  vi.spyOn(Math, "random").mockReturnValue(0.5);
  server = FakeSocket.server = new FakeServer();
  FakeSocket.all = [];
  windows = [];
  channels.clear();
  const globals = {
    indexedDB: new IDBFactory(),
    localStorage: new FakeStorage(),
    BroadcastChannel: FakeChannel,
    WebSocket: FakeSocket,
    fetch: server.fetch,
    location: new URL(ORIGIN),
    navigator: { serviceWorker: { controller: {} } },
    Request: class extends NodeRequest {
      constructor(path: string, init?: RequestInit) {
        super(ORIGIN + path, init);
      }
    },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
});

afterEach(async () => {
  await settle();
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});
