// The connection to IndexedDB. A frozen page keeps neither it nor a transaction open.

import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import { hasUnsent, type StoredGame } from "./game.ts";
import { frozen } from "./page-state.ts";

type GameRow = StoredGame & { unsent: 0 | 1 };

interface Schema extends DBSchema {
  games: { key: string; value: GameRow; indexes: { unsent: number } };
  /** The server's last answers, for use offline. */
  answers: { key: string; value: unknown };
}

type StoreName = "games" | "answers";
type Work<Name extends StoreName, Mode extends IDBTransactionMode, T> = (
  store: IDBPObjectStore<Schema, [Name], Name, Mode>,
) => Promise<T>;

let connection: Promise<IDBPDatabase<Schema>> | undefined;
const openTransactions = new Set<{ abort(): void }>();
let freezes = 0;
let thawed = Promise.resolve();
let thaw = () => {};

frozen.subscribe((isFrozen) => {
  if (!isFrozen) return thaw();
  freezes++;
  thawed = new Promise((resolve) => {
    thaw = resolve;
  });
  openTransactions.forEach(abort);
  disconnect();
});

export const rowOf = (game: StoredGame): GameRow => ({ ...game, unsent: hasUnsent(game) ? 1 : 0 });

/** Runs `work` in one transaction. If the page freezes meanwhile, it runs again afterwards. */
export async function transact<Name extends StoreName, Mode extends IDBTransactionMode, T>(
  name: Name,
  mode: Mode,
  work: Work<Name, Mode, T>,
): Promise<T> {
  await thawed;
  const freezesBefore = freezes;
  try {
    const db = await connect();
    if (freezes > freezesBefore) throw new DOMException("The page froze.", "AbortError");
    const transaction = db.transaction(name, mode);
    openTransactions.add(transaction);
    const [result] = await Promise.all([
      work(transaction.objectStore(name)),
      transaction.done,
    ]).finally(() => openTransactions.delete(transaction));
    return result;
  } catch (error) {
    if (freezes > freezesBefore) return transact(name, mode, work);
    throw error;
  }
}

function connect(): Promise<IDBPDatabase<Schema>> {
  connection ??= openDB<Schema>("irmgard", 1, {
    upgrade(db) {
      db.createObjectStore("games", { keyPath: "key" }).createIndex("unsent", "unsent");
      db.createObjectStore("answers");
    },
    // A newer version in another tab is waiting to change the format.
    blocking: () => location.reload(),
    terminated: disconnect,
  });
  return connection;
}

function disconnect(): void {
  connection?.then((db) => db.close()).catch(() => {});
  connection = undefined;
}

function abort(transaction: { abort(): void }): void {
  try {
    transaction.abort();
  } catch {
    // It is already committing, which needs no script.
  }
}
