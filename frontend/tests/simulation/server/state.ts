// What the stand-in server's database holds. It is plain data, so a backup is a copy of it.

import type { Position } from "../../../src/engine/position.ts";

export interface Player {
  id: string;
  /** Null for a guest. */
  name: string | null;
  mergedInto: string | null;
}

export interface ServerSession {
  player: string;
  /** A guest whose games the account did not take, and who comes back at sign-out. */
  setAside: string | null;
  expiresAt: number;
}

export interface ServerGame {
  id: string;
  player: string;
  variant: string;
  seed: string;
  /** For a fork, the game that it first came from. */
  origin: string | null;
  log: string[];
  /** The first position, and the one after each move that stands. */
  positions: Position[];
  mostBanked: number;
  seconds: number | null;
  startedAt: number;
  assistedFrom: number | null;
  hints: number;
  /** Its moves up to this one all came with a count of hints. */
  hintsCountedTo: number;
}

export interface Database {
  players: Map<string, Player>;
  sessions: Map<string, ServerSession>;
  games: Map<string, ServerGame>;
  /** First tries at puzzles. */
  attempts: Map<string, { player: string; puzzle: string }>;
  /** For each `visitor` cookie, the guest that it made last, and when. */
  visits: Map<string, { guest: string; at: number }>;
}

export const emptyDatabase = (): Database => ({
  players: new Map(),
  sessions: new Map(),
  games: new Map(),
  attempts: new Map(),
  visits: new Map(),
});

/** Rows are copied. Their arrays are shared, since those are replaced and never changed. */
export function copyOf({ players, sessions, games, attempts, visits }: Database): Database {
  const copy = <T>(rows: Map<string, T>) => new Map([...rows].map(([id, row]) => [id, { ...row }]));
  return {
    players: copy(players),
    sessions: copy(sessions),
    games: copy(games),
    attempts: copy(attempts),
    visits: copy(visits),
  };
}

export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
  ) {
    super(code);
  }

  get body() {
    return { code: this.code, detail: `The server said ${this.code}.` };
  }
}

export const notFound = () => new Refusal(404, "not_found");
