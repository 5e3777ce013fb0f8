// Moves that IndexedDB has not taken wait in local storage: a closing page's writes are abandoned.

import { isSealed, type StoredGame, startsWith } from "./game.ts";
import { itemNames, readItem, removeItem, writeItem } from "./local-storage.ts";
import { gameOf } from "./rows.ts";

const PREFIX = "irmgard.unsaved.";

export const keepUnsaved = (game: StoredGame): boolean => writeItem(PREFIX + game.key, game);

export const forgetUnsaved = (key: string): void => removeItem(PREFIX + key);

export const unsavedGames = (): StoredGame[] =>
  itemNames()
    .filter((name) => name.startsWith(PREFIX))
    .flatMap((name) => gameOf(readItem(name, (item) => gameOf(item) !== undefined)) ?? []);

export const haveDiverged = (one: StoredGame, other: StoredGame): boolean =>
  !startsWith(one.log, other.log) && !startsWith(other.log, one.log);

/** Takes the longer log and the newer server fields. If the logs diverge, the stored one wins. */
export function withUnsaved(stored: StoredGame, unsaved: StoredGame): StoredGame {
  const later = unsaved.revision > stored.revision ? unsaved : stored;
  const help = {
    hints: Math.max(stored.hints, unsaved.hints),
    assistedFrom: later.assistedFrom ?? stored.assistedFrom ?? unsaved.assistedFrom,
  };
  // In a sealed game it is the server that changes a log.
  if (haveDiverged(stored, unsaved)) return isSealed(stored) ? later : stored;
  if (unsaved.log.length === stored.log.length) return { ...later, ...help };
  const longer = unsaved.log.length > stored.log.length ? unsaved : stored;
  const { log, automatic, hintCounts, opening, mostBanked, elapsed, startedAt, touchedAt } = longer;
  return {
    ...later,
    ...help,
    log,
    automatic,
    hintCounts,
    opening,
    mostBanked,
    elapsed,
    startedAt,
    touchedAt,
  };
}
