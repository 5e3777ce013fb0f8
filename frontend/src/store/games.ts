import { rowOf, transact } from "./db.ts";
import { hasUnsent, type StoredGame } from "./game.ts";
import { isMine } from "./identity.ts";
import { forgetUnsaved, unsavedGames, withUnsaved } from "./unsaved.ts";

const KEPT_AFTER_UPLOAD = 200;

type Listener = (key: string) => void;

const listeners = new Set<Listener>();
const otherTabs = new BroadcastChannel("irmgard.games");
otherTabs.onmessage = ({ data }) => tell(data);

for (const game of unsavedGames()) {
  changeGame(game.key, (stored = game) => ({ ...withUnsaved(stored, game) })).then(
    () => forgetUnsaved(game.key),
    () => {},
  );
}

function tell(key: string): void {
  for (const listener of listeners) listener(key);
}

/** Hears of each change to a stored game, made in any tab. */
export function onGameChange(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const readGame = async (key: string): Promise<StoredGame | undefined> =>
  transact("games", "readonly", (store) => store.get(key));

/** The last touched first. */
export const allGames = async (): Promise<StoredGame[]> =>
  (await transact("games", "readonly", (store) => store.getAll())).sort(
    (a, b) => b.touchedAt - a.touchedAt,
  );

export const myGames = async (): Promise<StoredGame[]> => (await allGames()).filter(isMine);

/** In the order in which they were started. */
export const unsentGames = async (): Promise<StoredGame[]> =>
  (await transact("games", "readonly", (store) => store.index("unsent").getAll(1))).sort(
    (a, b) => a.startedAt - b.startedAt,
  );

/** Reads and writes in one transaction, so that tabs cannot overwrite each other. */
export async function changeGame(
  key: string,
  change: (stored: StoredGame | undefined) => StoredGame | undefined,
): Promise<StoredGame | undefined> {
  const [before, after] = await transact("games", "readwrite", async (store) => {
    const before = await store.get(key);
    const after = change(before);
    if (after !== before) await (after ? store.put(rowOf(after)) : store.delete(key));
    return [before, after];
  });
  if (after === before) return before;
  otherTabs.postMessage(key);
  tell(key);
  return after;
}

export const updateGame = (key: string, change: (stored: StoredGame) => StoredGame) =>
  changeGame(key, (stored) => stored && change(stored));

/** A move that has not been uploaded keeps its game here. */
export const dropIfUploaded = (key: string) =>
  changeGame(key, (stored) => (stored && hasUnsent(stored) ? stored : undefined));

/** Drops deals that were never played, and old games that the server has. */
export async function pruneGames(): Promise<void> {
  const [, ...older] = await allGames();
  for (const [place, game] of older.entries()) {
    if (game.log.length === 0 ? game.acked === null : place >= KEPT_AFTER_UPLOAD) {
      await dropIfUploaded(game.key);
    }
  }
}
