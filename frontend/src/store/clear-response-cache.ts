// Apart from response-cache.ts, because a first visit needs only this.

import { resultOf, transact } from "./db.ts";

/** This page's own answers, which it has even if IndexedDB would not take them. */
export const inMemory = new Map<string, unknown>();

export async function clearResponseCache(): Promise<void> {
  inMemory.clear();
  await transact("answers", "readwrite", (store) => resultOf(store.clear())).catch(() => {});
}
