import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { hasUnsent, type StoredGame } from "./game.ts";
import { forgetUnsaved, unsavedGames, withUnsaved } from "./unsaved.ts";

type GameRow = StoredGame & { unsent: 0 | 1 };

interface Schema extends DBSchema {
  games: { key: string; value: GameRow; indexes: { unsent: number } };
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
  }).then(saveUnsaved);
  return connection;
}

export const rowOf = (game: StoredGame): GameRow => ({ ...game, unsent: hasUnsent(game) ? 1 : 0 });

async function saveUnsaved(db: IDBPDatabase<Schema>): Promise<IDBPDatabase<Schema>> {
  for (const game of unsavedGames()) {
    const { store, done } = db.transaction("games", "readwrite");
    const stored = (await store.get(game.key)) ?? game;
    // On a full disk the other games must still open, and this one waits for the next visit.
    await Promise.all([store.put(rowOf(withUnsaved(stored, game))), done]).then(
      () => forgetUnsaved(game.key),
      () => {},
    );
  }
  return db;
}
