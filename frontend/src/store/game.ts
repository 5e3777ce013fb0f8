import { v4 as uuid } from "uuid";
import { UNDO } from "../engine/notation.ts";
import type { Position } from "../engine/position.ts";
import type { components } from "../sync/schema.d.ts";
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
  /** A guest's, and out of sight while the account that declined it is signed in. */
  readonly setAside: boolean;
  readonly variant: string;
  /** Null while sealed. */
  readonly seed: string | null;
  /** While sealed: the first layout, as far as its cards have been seen. */
  readonly opening: Opening | null;
  readonly topic: string | null;
  readonly sealedUntil: string | null;
  /** How it stands in its daily or race, as the server last said. */
  readonly contest: components["schemas"]["Attempt"] | null;
  /** How long after its start its moves stop counting in that contest. */
  readonly contestSeconds: number | null;
  /** The length of its log when the solver first helped. */
  readonly assistedFrom: number | null;

  readonly log: readonly string[];
  /** The places in the log of moves that followed by themselves. */
  readonly automatic: readonly number[];
  /** How many entries the server has committed, or null if it has not heard of the game. */
  readonly acked: number | null;
  /** The server's clock for the game at that entry. */
  readonly ackedElapsed: number | null;
  /** What came of playing it differently on two devices, until the player has been told. */
  readonly conflict: "forked" | "overruled" | null;
  /** Why the server will take no more of it. */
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
  const id = uuid();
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

/** The same play, as a game that the server has yet to hear of. */
export const underNewId = (game: StoredGame): StoredGame => ({
  ...game,
  id: uuid(),
  acked: null,
  topic: null,
  contest: null,
  contestSeconds: null,
});

/** A game of its own for moves that lost to another device's or tab's. The two count as one. */
export const asFork = (game: StoredGame): StoredGame => ({
  ...underNewId(game),
  forkOf: game.forkOf ?? game.id,
  conflict: "forked",
});

export const countUndos = (log: readonly string[]): number =>
  log.filter((entry) => entry === UNDO).length;

export const hasUnsent = (game: StoredGame): boolean => game.log.length > (game.acked ?? 0);

export const isSealed = (game: StoredGame): boolean => game.seed === null;

export const startsWith = (log: readonly string[], start: readonly string[]): boolean =>
  start.length <= log.length && start.every((entry, index) => entry === log[index]);
