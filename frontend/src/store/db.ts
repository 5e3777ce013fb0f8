// The connection to IndexedDB. A frozen page keeps neither it nor a transaction open.

import { signal } from "@preact/signals";
import { frozen } from "./page-visibility.ts";

const TIMEOUT_MS = 4000;

/** "answers" holds the server's last answers, for use offline. */
type StoreName = "games" | "answers";
type Work<T> = (store: IDBObjectStore) => Promise<T>;

export const resultOf = <T>(request: IDBRequest<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** The database has stopped answering. Until it does again, every transaction fails at once. */
export const stuck = signal(false);

let connection: Promise<IDBDatabase> | undefined;
let untilFrozen = new AbortController();
let thawed = Promise.resolve();
let thaw = () => {};

frozen.subscribe((isFrozen) => {
  if (!isFrozen) return thaw();
  thawed = new Promise((resolve) => {
    thaw = resolve;
  });
  untilFrozen.abort();
  untilFrozen = new AbortController();
  disconnect();
});

/** Runs `work` in one transaction. If the page freezes meanwhile, it runs again afterwards. */
export async function transact<T>(
  name: StoreName,
  mode: IDBTransactionMode,
  work: Work<T>,
): Promise<T> {
  for (let failures = 0; ; ) {
    await thawed;
    if (stuck.peek()) throw new DOMException("The database is not answering.", "UnknownError");
    const { signal: froze } = untilFrozen;
    try {
      return await run(name, mode, work, TIMEOUT_MS);
    } catch (error) {
      if (froze.aborted) continue;
      // Safari can drop a connection without firing an event. A new connection works.
      disconnect();
      if (error instanceof DOMException && error.name === "TimeoutError") waitForRecovery();
      else if (++failures > 1) throw error;
    }
  }
}

function waitForRecovery(): void {
  if (stuck.peek()) return;
  stuck.value = true;
  const recover = () => {
    stuck.value = false;
  };
  run("games", "readonly", (store) => resultOf(store.count())).then(recover, recover);
}

function run<T>(
  name: StoreName,
  mode: IDBTransactionMode,
  work: Work<T>,
  timeout?: number,
): Promise<T> {
  const { signal: froze } = untilFrozen;
  return new Promise((resolve, reject) => {
    let transaction: { abort(): void } | undefined;
    let hasEnded = false;
    const end = () => {
      hasEnded = true;
      clearTimeout(timer);
      froze.removeEventListener("abort", fail);
    };
    const fail = (error: unknown) => {
      end();
      reject(error);
      try {
        transaction?.abort();
      } catch {
        // It has ended, or is committing, which needs no script.
      }
    };
    const timer = timeout && setTimeout(fail, timeout, new DOMException("", "TimeoutError"));
    froze.addEventListener("abort", fail);
    const begin = async () => {
      const db = await connect();
      if (hasEnded) return;
      const opened = db.transaction(name, mode);
      transaction = opened;
      opened.onabort = () => fail(opened.error);
      const committed = new Promise((done) => opened.addEventListener("complete", done));
      const result = await work(opened.objectStore(name));
      await committed;
      end();
      resolve(result);
    };
    begin().catch(fail);
  });
}

function connect(): Promise<IDBDatabase> {
  connection ??= open();
  return connection;
}

async function open(): Promise<IDBDatabase> {
  const request = indexedDB.open("irmgard", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("games", { keyPath: "key" }).createIndex("unsent", "unsent");
    request.result.createObjectStore("answers");
  };
  const db = await resultOf(request);
  // Another tab is waiting to delete the database, or to change its format.
  db.onversionchange = disconnect;
  db.onclose = disconnect;
  return db;
}

function disconnect(): void {
  connection?.then((db) => db.close()).catch(() => {});
  connection = undefined;
}
