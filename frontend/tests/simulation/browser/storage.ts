// One page's view of its device's localStorage, IndexedDB and broadcast channels.

import type { Page } from "./page.ts";

export const deniedError = () => new DOMException("Site data is blocked.", "SecurityError");
const fullError = () => new DOMException("The disk is full.", "QuotaExceededError");

export function localStorageOf(page: Page): Storage {
  const { device } = page;
  const items = device.localStorage;
  function write(key: string, newValue: string | null): void {
    const oldValue = items.get(key) ?? null;
    if (page.state === "closed" || newValue === oldValue) return;
    const grows = (newValue?.length ?? 0) > (oldValue?.length ?? 0);
    if (grows && device.storage === "full") throw fullError();
    if (newValue === null) items.delete(key);
    else items.set(key, newValue);
    device.note("write", `localStorage ${key}`);
    for (const other of device.pages) {
      // A page in the back-forward cache misses these.
      if (other === page || other.state !== "active") continue;
      other.soon(() => other.fire("storage", { key, oldValue, newValue }));
    }
  }
  const methods = {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: unknown) => write(key, String(value)),
    removeItem: (key: string) => write(key, null),
    key: (index: number) => [...items.keys()][index] ?? null,
    get length() {
      return items.size;
    },
  };
  // Its items are its own properties too, as `Object.entries(localStorage)` expects.
  return new Proxy({} as Storage, {
    get: (_, name: string) => Reflect.get(methods, name) ?? items.get(name),
    ownKeys: () => [...items.keys()],
    getOwnPropertyDescriptor: (_, name: string) =>
      items.has(name)
        ? { value: items.get(name), enumerable: true, configurable: true }
        : undefined,
  });
}

export function indexedDbOf(page: Page): Pick<IDBFactory, "open"> {
  return {
    open(name, version) {
      const request = page.device.indexedDB.open(name, version);
      request.addEventListener("success", (event) => {
        if (page.state !== "closed") return tieToPage(request.result, page);
        event.stopImmediatePropagation();
        request.result.close();
      });
      return request;
    },
  };
}

/** A closed page hears no more, and its unfinished transactions are rolled back. */
function tieToPage(db: IDBDatabase, page: Page): void {
  const silence = (event: Event) => page.state === "closed" && event.stopImmediatePropagation();
  for (const type of ["success", "error", "abort"]) db.addEventListener(type, silence, true);
  const unfinished = new Set<IDBTransaction>();
  const begin = db.transaction.bind(db);
  db.transaction = (...parameters) => {
    const transaction = begin(...parameters);
    page.device.note("transaction", transaction.mode);
    page.transactionsBegun++;
    unfinished.add(transaction);
    transaction.addEventListener("complete", silence);
    for (const type of ["complete", "abort"]) {
      transaction.addEventListener(type, () => unfinished.delete(transaction));
    }
    if (page.device.storage === "full") failWrites(transaction);
    return transaction;
  };
  page.closing.addEventListener("abort", () => {
    for (const transaction of unfinished) abortIfActive(transaction);
    db.close();
  });
}

function abortIfActive(transaction: IDBTransaction): void {
  try {
    transaction.abort();
  } catch {
    // It has been told to commit, or has just been aborted.
  }
}

/** Browsers report a full disk by aborting the transaction, after the write has seemed to work. */
function failWrites(transaction: IDBTransaction): void {
  for (const name of transaction.objectStoreNames) {
    const store = transaction.objectStore(name);
    const put = store.put.bind(store);
    store.put = (...parameters) => {
      const request = put(...parameters);
      request.addEventListener("success", () =>
        setImmediate(() => {
          abortIfActive(transaction);
          Object.assign(transaction, { error: fullError() });
        }),
      );
      return request;
    };
  }
}

export function broadcastChannelOf(page: Page) {
  const { channels } = page.device;
  return class extends EventTarget {
    onmessage: ((event: Event) => void) | null = null;

    constructor(readonly name: string) {
      super();
      channels.set(this, page);
      this.addEventListener("message", (event) => this.onmessage?.(event));
    }

    postMessage(message: unknown): void {
      if (page.state === "closed") return;
      for (const [channel, listener] of channels) {
        if (channel === this || channel.name !== this.name) continue;
        const data = structuredClone(message);
        listener.soon(() => channel.dispatchEvent(Object.assign(new Event("message"), { data })));
      }
    }

    close(): void {
      channels.delete(this);
    }
  };
}
