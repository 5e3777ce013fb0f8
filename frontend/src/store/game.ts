import { PACK_SIZE } from "../engine/cards.ts";
import { UNDO } from "../engine/notation.ts";
import type { Position } from "../engine/position.ts";
import type { components } from "../sync/schema.d.ts";
import type { Identity } from "./identity.ts";
import { newId } from "./ids.ts";

export type Opening = Pick<Position, "columns" | "stock">;

/** A game as this browser keeps it. */
export interface StoredGame {
  /** Its IndexedDB key, which never changes. */
  readonly key: string;
  /** Its id on the server, which changes if it becomes a fork. */
  readonly id: string;
  readonly forkOf: string | null;
  readonly owner: Identity;
  /** A guest's game, hidden while the account that declined it is signed in. */
  readonly setAside: boolean;
  readonly variant: string;
  /** Null while sealed. */
  readonly seed: string | null;
  /** While sealed: the first layout, as far as its cards have been seen. */
  readonly opening: Opening | null;
  readonly topic: string | null;
  readonly sealedUntil: string | null;
  /** Its result in its daily or race, as last fetched. */
  readonly contest: components["schemas"]["Attempt"] | null;
  /** How long after its start that contest closes, as far as the server has said. */
  readonly contestSeconds: number | null;
  /** The length of its log when the solver or the coach first helped. */
  readonly assistedFrom: number | null;
  /** "Coach me" is on, on this device. */
  readonly coached: boolean;
  /** How many hints it has shown, on any device that this one has heard from. */
  readonly hints: number;
  /** That count at each entry of the log. It is null or missing where an older version moved. */
  readonly hintCounts: readonly (number | null)[];

  readonly log: readonly string[];
  /** The log indexes of automatic moves. */
  readonly automatic: readonly number[];
  /** How many entries the server has committed, or null if it has not heard of the game. */
  readonly acked: number | null;
  /** The server's clock for the game at that entry. */
  readonly ackedElapsed: number | null;
  /** How a conflict with another device was resolved. Cleared once the player is told. */
  readonly conflict: "forked" | "overruled" | null;
  /** The server's reason for permanently refusing its moves. */
  readonly refused: string | null;

  readonly mostBanked: number;
  /** Its clock at the last move. Time since then is in clocks.ts. */
  readonly elapsed: number;
  readonly startedAt: number;
  readonly touchedAt: number;
  /** How many times it has been changed in the store. */
  readonly revision: number;
}

export function freshGame(variant: string, seed: string | null, owner: Identity): StoredGame {
  const id = newId();
  return {
    key: id,
    id,
    forkOf: null,
    owner,
    setAside: false,
    variant,
    seed,
    opening: null,
    topic: null,
    sealedUntil: null,
    contest: null,
    contestSeconds: null,
    assistedFrom: null,
    coached: false,
    hints: 0,
    hintCounts: [],
    log: [],
    automatic: [],
    acked: null,
    ackedElapsed: null,
    conflict: null,
    refused: null,
    mostBanked: 0,
    elapsed: 0,
    startedAt: Date.now(),
    touchedAt: Date.now(),
    revision: 0,
  };
}

/** A copy with the same moves, to be uploaded as a new game. */
export const underNewId = (game: StoredGame): StoredGame => ({
  ...game,
  id: newId(),
  acked: null,
  topic: null,
  contest: null,
  contestSeconds: null,
});

/** A new game for moves that conflict with another device's. Statistics count the two once. */
export const asFork = (game: StoredGame): StoredGame => ({
  ...underNewId(game),
  forkOf: game.forkOf ?? game.id,
  conflict: "forked",
});

/** The hint counts for a log that carries this game's on, with `count` for each further entry. */
export const hintCountsFor = (game: StoredGame, log: readonly string[], count: number | null) =>
  log.map((_, index) => (index < game.log.length ? (game.hintCounts[index] ?? null) : count));

export const countUndos = (log: readonly string[]): number =>
  log.filter((entry) => entry === UNDO).length;

export const hasUnsent = (game: StoredGame): boolean => game.log.length > (game.acked ?? 0);

/** Using the solver after a win does not make it assisted. */
export const isAssisted = ({ assistedFrom, mostBanked, log }: StoredGame): boolean =>
  assistedFrom !== null && (mostBanked < PACK_SIZE || assistedFrom < log.length);

export const isSealed = (game: Pick<StoredGame, "seed">): boolean => game.seed === null;

export const startsWith = (log: readonly string[], start: readonly string[]): boolean =>
  start.length <= log.length && start.every((entry, index) => entry === log[index]);
