import type { StoredGame } from "./game.ts";
import { persistedSignal } from "./persisted-signal.ts";

export interface Identity {
  /** Null until the server has made a guest. */
  readonly id: string | null;
  /** Null for a guest. */
  readonly name: string | null;
}

export const STRANGER: Identity = { id: null, name: null };

/** The current player, as last fetched from the server. */
export const identity = persistedSignal("identity", STRANGER);

export const isMine = ({ owner, setAside }: StoredGame): boolean =>
  owner.id === null ? !setAside : owner.id === identity.value.id;
