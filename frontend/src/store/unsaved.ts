// A closing page's IndexedDB writes are abandoned, so moves still being stored wait in local storage.

import { type StoredGame, startsWith } from "./game.ts";

const PREFIX = "irmgard.unsaved.";

export const setAside = (game: StoredGame): void =>
  localStorage.setItem(PREFIX + game.key, JSON.stringify(game));

export const forgetUnsaved = (key: string): void => localStorage.removeItem(PREFIX + key);

export const unsavedGames = (): StoredGame[] =>
  Object.entries(localStorage)
    .filter(([name]) => name.startsWith(PREFIX))
    .map(([, text]) => JSON.parse(text));

/** If another tab has taken the game another way meanwhile, its moves stand. */
export function withUnsaved(stored: StoredGame, unsaved: StoredGame): StoredGame {
  const { log, automatic, mostBanked, elapsed, startedAt, touchedAt } = unsaved;
  return startsWith(log, stored.log)
    ? { ...stored, log, automatic, mostBanked, elapsed, startedAt, touchedAt }
    : stored;
}
