// Puzzle attempts, rushes and corrected mistakes that the server has yet to take. Each is an item of
// its own in local storage, so that tabs cannot overwrite each other's.

import { type Identity, identity } from "./identity.ts";
import { newId } from "./ids.ts";
import { isRecord, itemNames, readItem, removeItem, writeItem } from "./local-storage.ts";
import { PRACTICE_PREFIX } from "./practice-prefix.ts";

export interface Attempt {
  readonly puzzle: string;
  readonly moves: string[];
}

export type Practice =
  | ({ readonly kind: "attempt" } & Attempt)
  | { readonly kind: "rush"; readonly attempts: Attempt[]; readonly score: number }
  | { readonly kind: "correction"; readonly mistake: string };

export interface Unsent {
  readonly key: string;
  readonly owner: Identity;
  /** Made before the server knew of any guest, and not wanted by the account that signed in. */
  readonly setAside?: boolean;
  readonly madeAt: number;
  readonly practice: Practice;
}

/** Those that local storage would not take. */
const inMemory = new Map<string, Unsent>();

const isUnsent = ({ key, owner, madeAt, practice }: Record<string, unknown>): boolean =>
  typeof key === "string" && typeof madeAt === "number" && isRecord(owner) && isRecord(practice);

export function keepUnsent(practice: Practice): Unsent {
  const key = PRACTICE_PREFIX + newId();
  // The order matters to a rating, and the clock may be coarse or have been put back.
  const madeAt = Math.max(Date.now(), (allUnsent().at(-1)?.madeAt ?? 0) + 1);
  const unsent = { key, owner: identity.peek(), madeAt, practice };
  if (!writeItem(key, unsent)) inMemory.set(key, unsent);
  return unsent;
}

export function forgetUnsent(key: string): void {
  inMemory.delete(key);
  removeItem(key);
}

/** Everybody's, the oldest first. */
export function allUnsent(): Unsent[] {
  const keys = itemNames().filter((name) => name.startsWith(PRACTICE_PREFIX));
  const stored = keys.flatMap((key) => (readItem(key, isUnsent) as Unsent | undefined) ?? []);
  return [...stored, ...inMemory.values()].sort((one, other) => one.madeAt - other.madeAt);
}

export function isOwn({ owner, setAside }: Unsent): boolean {
  const { id, name } = identity.peek();
  return owner.id === null ? !setAside || name === null : owner.id === id;
}

/** Call when the sign-in form is sent, with whether it says that the guest is somebody else. */
export function setStrangersAside(setAside: boolean): void {
  for (const unsent of allUnsent()) {
    if (unsent.owner.id === null) writeItem(unsent.key, { ...unsent, setAside });
  }
}

export function ownUnsent<Kind extends Practice["kind"]>(kind: Kind) {
  const own = allUnsent().filter(isOwn);
  return own.flatMap(({ practice }) =>
    practice.kind === kind ? (practice as Extract<Practice, { kind: Kind }>) : [],
  );
}

export function forgetUnsentOf(ownerIds: readonly string[]): void {
  for (const { key, owner } of allUnsent())
    if (ownerIds.includes(owner.id as string)) forgetUnsent(key);
}

/** Whether signing in should ask whose they are. */
export const holdsGuestPractice = (): boolean =>
  allUnsent().some((unsent) => isOwn(unsent) && unsent.owner.name === null);
