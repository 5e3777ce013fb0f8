import { v4 as uuid } from "uuid";
import type { Position } from "../engine/position.ts";
import type { Identity } from "./identity.ts";

export type Opening = Pick<Position, "columns" | "stock">;

/** A game as this browser keeps it. */
export interface StoredGame {
  /** Its name in this browser, for good. */
  readonly key: string;
  /** Its name on the server, which changes if it becomes a fork. */
  readonly id: string;
  readonly forkOf: string | null;
  readonly owner: Identity;
  readonly variant: string;
  /** Null while sealed. */
  readonly seed: string | null;
  /** While sealed: the first layout, as far as its cards have been seen. */
  readonly opening: Opening | null;
  readonly topic: string | null;
  readonly sealedUntil: string | null;
  /** The length of its log when the solver first helped. */
  readonly assistedFrom: number | null;

  readonly log: readonly string[];
  /** The places in the log of moves that followed by themselves. */
  readonly automatic: readonly number[];
  /** How many entries the server has committed, or null if it has not heard of the game. */
  readonly acked: number | null;
  /** Why the server will take no more of it. */
  readonly refused: string | null;

  readonly mostBanked: number;
  readonly elapsed: number;
  readonly startedAt: number;
  readonly touchedAt: number;
}

export function freshGame(variant: string, seed: string | null, owner: Identity): StoredGame {
  const id = uuid();
  return {
    key: id,
    id,
    forkOf: null,
    owner,
    variant,
    seed,
    opening: null,
    topic: null,
    sealedUntil: null,
    assistedFrom: null,
    log: [],
    automatic: [],
    acked: null,
    refused: null,
    mostBanked: 0,
    elapsed: 0,
    startedAt: Date.now(),
    touchedAt: Date.now(),
  };
}

/** The same play, as a game that the server has yet to hear of. */
export const underNewId = (game: StoredGame): StoredGame => ({
  ...game,
  id: uuid(),
  acked: null,
  topic: null,
});

export const hasUnsent = (game: StoredGame): boolean => game.log.length > (game.acked ?? 0);

export const isSealed = (game: StoredGame): boolean => game.seed === null;

export const startsWith = (log: readonly string[], start: readonly string[]): boolean =>
  start.length <= log.length && start.every((entry, index) => entry === log[index]);
