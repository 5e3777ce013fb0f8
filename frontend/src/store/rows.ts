// A game as a row of IndexedDB. Older versions wrote rows with fewer fields, and disks go bad.

import { isWellFormed } from "../engine/notation.ts";
import { findVariant } from "../engine/variants.ts";
import { freshGame, hasUnsent, type StoredGame } from "./game.ts";
import { isRecord } from "./local-storage.ts";

export type GameRow = StoredGame & { unsent: 0 | 1 };

/** Stored in place of null: a tab of an older version gives ownerless games to whoever signs in. */
const SET_ASIDE_STRANGER = "set-aside";

export const rowOf = (game: StoredGame): GameRow => ({
  ...game,
  owner: game.setAside ? { ...game.owner, id: game.owner.id ?? SET_ASIDE_STRANGER } : game.owner,
  unsent: hasUnsent(game) ? 1 : 0,
});

const DEFAULTS = { ...freshGame("", null, { id: null, name: null }), startedAt: 0, touchedAt: 0 };

const isText = (value: unknown): value is string => typeof value === "string";

/** Small enough to be a date, too. */
const isAmount = (value: unknown): boolean =>
  typeof value === "number" && value >= 0 && value < 1e15;

/** Undefined if the row is too damaged to be a game. Fields that it lacks get their defaults. */
export function gameOf(row: unknown): StoredGame | undefined {
  if (!isRecord(row) || !isText(row.key) || !isText(row.id) || !row.log) return undefined;
  const { unsent: _, ...fields } = row;
  const game: StoredGame = { ...DEFAULTS, ...fields };
  const { seed, opening, log, owner, acked, topic } = game;
  const isSound =
    findVariant(game.variant) &&
    (seed === null ? Array.isArray(opening?.columns) : isText(seed) && /^\d+$/.test(seed)) &&
    Array.isArray(log) &&
    log.every(isWellFormed) &&
    Array.isArray(game.automatic) &&
    Array.isArray(game.hintCounts) &&
    [game.hints, ...game.hintCounts].every((count) => isAmount(count ?? 0)) &&
    isRecord(owner) &&
    [owner.id, owner.name, topic].every((text) => text === null || isText(text)) &&
    [acked ?? 0, game.mostBanked, game.elapsed, game.startedAt, game.touchedAt].every(isAmount);
  if (!isSound) return undefined;
  return owner.id === SET_ASIDE_STRANGER ? { ...game, owner: DEFAULTS.owner } : game;
}
