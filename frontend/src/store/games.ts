// The stored games. Nothing here fails: what IndexedDB will not take is kept in memory instead.

import { forgetClock } from "./clocks.ts";
import { resultOf, stuck, transact } from "./db.ts";
import { asFork, hasUnsent, isSealed, type StoredGame } from "./game.ts";
import { isMine } from "./identity.ts";
import { onVisible } from "./page-visibility.ts";
import { type GameRow, gameOf, rowOf } from "./rows.ts";
import { foundDamage, gamesUnsaved } from "./storage-problems.ts";
import { tabChannel } from "./tab-channel.ts";
import {
  forgetUnsaved,
  haveDiverged,
  keepUnsaved,
  unsavedGames,
  withUnsaved,
} from "./unsaved-moves.ts";

const KEPT_AFTER_UPLOAD = 200;

type Listener = (key: string) => void;
type Change = (stored: StoredGame | undefined) => StoredGame | undefined;

/** Each game as IndexedDB last gave it, for when it stops answering. */
const lastRead = new Map<string, StoredGame>();
/** Games with changes that IndexedDB has not taken. */
const unsaved = new Map<string, StoredGame>();
const listeners = new Set<Listener>();
const tellOtherTabs = tabChannel("irmgard.games", (key: string) => {
  // Another tab has just written, so there may be room again.
  if (unsaved.size > 0) saveUnsaved();
  notifyListeners(key);
});
let queue: Promise<unknown> = Promise.resolve();

/** Calls back after each change to a stored game, made in any tab. */
export function onGameChange(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const readGame = (key: string): Promise<StoredGame | undefined> =>
  queued(async () => {
    await transact("games", "readonly", (store) => resultOf(store.get(key))).then(
      (row) => remember(key, row),
      noteFailure,
    );
    return current(key);
  });

/** The last touched first. */
export const allGames = (): Promise<StoredGame[]> =>
  queued(async () => {
    await transact("games", "readonly", (store) => resultOf(store.getAll())).then((rows) => {
      lastRead.clear();
      for (const row of rows) remember(row.key, row);
    }, noteFailure);
    return currentGames(lastRead.keys());
  });

export const myGames = async (): Promise<StoredGame[]> => (await allGames()).filter(isMine);

/** The last touched first. */
export const unsentGames = (): Promise<StoredGame[]> =>
  queued(async () => {
    const keys = await transact("games", "readonly", (store) =>
      resultOf(store.index("unsent").getAll(1)),
    ).then(
      (rows) => rows.flatMap((row) => remember(row.key, row)?.key ?? []),
      () => lastRead.keys(),
    );
    return currentGames(keys).filter(hasUnsent);
  });

/** Reads and writes in one transaction, so that tabs cannot overwrite each other. */
export const changeGame = (key: string, change: Change): Promise<StoredGame | undefined> =>
  queued(async () => {
    const { before, after } = await changeRow(key, change).catch(() => changeInMemory(key, change));
    if (after === before) return before;
    if (!after) forgetClock(key);
    notifyListeners(key);
    return after;
  });

export const updateGame = (key: string, change: (stored: StoredGame) => StoredGame) =>
  changeGame(key, (stored) => stored && change(stored));

/** Call once the player has seen the conflict's notice. */
export const forgetConflict = (key: string) =>
  updateGame(key, (game) => ({ ...game, conflict: null }));

/** Deletes a game from this device, unless it has unsent moves. */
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

/** Unreadable rows stay until the player has been told of them. */
export const dropDamagedRows = (): Promise<void> =>
  transact("games", "readwrite", async (store) => {
    for (const row of await resultOf(store.getAll())) if (!gameOf(row)) store.delete(row.key);
  }).catch(noteFailure);

/** One at a time, so that changes keep their order even when some fall back to memory. */
function queued<T>(work: () => Promise<T>): Promise<T> {
  const turn = queue.then(work);
  queue = turn.catch(() => {});
  return turn;
}

function remember(key: string, row: GameRow | undefined): StoredGame | undefined {
  const game = gameOf(row);
  if (row && !game) foundDamage.value = true;
  if (game) lastRead.set(key, game);
  else lastRead.delete(key);
  return game;
}

function current(key: string): StoredGame | undefined {
  const [stored, inMemory] = [lastRead.get(key), unsaved.get(key)];
  return stored && inMemory ? withUnsaved(stored, inMemory) : (stored ?? inMemory);
}

const currentGames = (storedKeys: Iterable<string>): StoredGame[] =>
  [...new Set([...storedKeys, ...unsaved.keys()])]
    .flatMap((key) => current(key) ?? [])
    .sort((a, b) => b.touchedAt - a.touchedAt);

function apply(key: string, change: Change) {
  const before = current(key);
  const after = change(before);
  if (!after || after === before) return { before, after };
  return { before, after: { ...after, revision: (before?.revision ?? 0) + 1 } };
}

async function changeRow(key: string, change: Change) {
  const { before, after, wrote } = await transact("games", "readwrite", async (store) => {
    const stored = remember(key, await resultOf(store.get(key)));
    const { before, after } = apply(key, change);
    const fork = forkOfUnsaved(key);
    if (fork) store.put(rowOf(fork));
    if (after !== stored) void (after ? store.put(rowOf(after)) : store.delete(key));
    return { before, after, wrote: after !== stored };
  });
  if (after) lastRead.set(key, after);
  else lastRead.delete(key);
  if (unsaved.delete(key)) forgetUnsaved(key);
  if (wrote) {
    tellOtherTabs(key);
    if (unsaved.size === 0) gamesUnsaved.value = false;
    else if (gamesUnsaved.peek()) saveUnsaved();
  }
  return { before, after };
}

function changeInMemory(key: string, change: Change) {
  noteFailure();
  const { before, after } = apply(key, change);
  if (after === before) return { before, after };
  const fork = forkOfUnsaved(key);
  if (fork) keepInMemory(fork);
  if (after) {
    keepInMemory(after);
  } else {
    lastRead.delete(key);
    unsaved.delete(key);
    forgetUnsaved(key);
  }
  return { before, after };
}

function keepInMemory(game: StoredGame): void {
  unsaved.set(game.key, game);
  if (hasUnsent(game)) keepUnsaved(game);
  else forgetUnsaved(game.key);
}

/** If another tab took the game another way meanwhile, the unsaved moves become a fork. */
function forkOfUnsaved(key: string): StoredGame | undefined {
  const [stored, inMemory] = [lastRead.get(key), unsaved.get(key)];
  if (!stored || !inMemory || !haveDiverged(stored, inMemory)) return undefined;
  if (isSealed(inMemory) || !hasUnsent(inMemory)) return undefined;
  const fork = asFork(inMemory);
  return { ...fork, key: fork.id };
}

function noteFailure(): void {
  gamesUnsaved.value = true;
}

function notifyListeners(key: string): void {
  for (const listener of listeners) listener(key);
}

/** Retries the writes that failed in this page or an earlier one. */
function saveUnsaved(): void {
  for (const game of unsavedGames()) {
    const inMemory = unsaved.get(game.key);
    unsaved.set(game.key, inMemory ? withUnsaved(inMemory, game) : game);
  }
  for (const key of unsaved.keys()) void changeGame(key, (game) => game);
}

stuck.subscribe((isStuck) => isStuck || saveUnsaved());
onVisible(saveUnsaved);
