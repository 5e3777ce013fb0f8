// The connection to IndexedDB. A frozen page keeps neither it nor a transaction open.

import { signal } from "@preact/signals";
import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import { frozen } from "./page-visibility.ts";
import type { GameRow } from "./rows.ts";

const TIMEOUT_MS = 4000;

interface Schema extends DBSchema {
  games: { key: string; value: GameRow; indexes: { unsent: number } };
  /** The server's last answers, for use offline. */
  answers: { key: string; value: unknown };
}

type StoreName = "games" | "answers";
type Work<Name extends StoreName, Mode extends IDBTransactionMode, T> = (
  store: IDBPObjectStore<Schema, [Name], Name, Mode>,
) => Promise<T>;

/** The database has stopped answering. Until it does again, every transaction fails at once. */
export const stuck = signal(false);

let connection: Promise<IDBPDatabase<Schema>> | undefined;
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
export async function transact<Name extends StoreName, Mode extends IDBTransactionMode, T>(
  name: Name,
  mode: Mode,
  work: Work<Name, Mode, T>,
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
  run("games", "readonly", (store) => store.count()).then(recover, recover);
}

function run<Name extends StoreName, Mode extends IDBTransactionMode, T>(
  name: Name,
  mode: Mode,
  work: Work<Name, Mode, T>,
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
      // Async, so that `done` is still awaited if `work` throws at once.
      const working = (async () => work(opened.objectStore(name)))();
      const [result] = await Promise.all([working, opened.done]);
      end();
      resolve(result);
    };
    begin().catch(fail);
  });
}

function connect(): Promise<IDBPDatabase<Schema>> {
  connection ??= openDB<Schema>("irmgard", 1, {
    upgrade(db) {
      db.createObjectStore("games", { keyPath: "key" }).createIndex("unsent", "unsent");
      db.createObjectStore("answers");
    },
    // Another tab is waiting to delete the database, or to change its format.
    blocking: disconnect,
    terminated: disconnect,
  });
  return connection;
}

function disconnect(): void {
  connection?.then((db) => db.close()).catch(() => {});
  connection = undefined;
}
