import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { StoredGame } from "./game.ts";

interface Schema extends DBSchema {
  games: { key: string; value: StoredGame & { unsent: 0 | 1 }; indexes: { unsent: number } };
  /** The server's last answers, for use offline. */
  answers: { key: string; value: unknown };
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

export function database(): Promise<IDBPDatabase<Schema>> {
  connection ??= openDB<Schema>("irmgard", 1, {
    upgrade(db) {
      db.createObjectStore("games", { keyPath: "key" }).createIndex("unsent", "unsent");
      db.createObjectStore("answers");
    },
    // A newer version in another tab is waiting to change the format.
    blocking: () => location.reload(),
    terminated() {
      connection = undefined;
    },
  });
  return connection;
}
