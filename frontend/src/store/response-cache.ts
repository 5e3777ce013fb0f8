import { inMemory } from "./clear-response-cache.ts";
import { resultOf, transact } from "./db.ts";
import { identity } from "./identity.ts";

const keyFor = (name: string): string => `${identity.value.id}/${name}`;

export async function cachedResponse<T>(name: string): Promise<T | undefined> {
  const key = keyFor(name);
  const stored = () =>
    transact("answers", "readonly", (store) => resultOf(store.get(key))).catch(() => {});
  return (inMemory.get(key) ?? (await stored())) as T | undefined;
}

/** Asks the server, and keeps its answer for this player to see offline. */
export async function fetchAndCache<T>(name: string, ask: () => Promise<T>): Promise<T> {
  const key = keyFor(name);
  const answer = await ask();
  // The player may have signed out meanwhile.
  if (key !== keyFor(name)) return answer;
  await transact("answers", "readwrite", (store) => resultOf(store.put(answer, key))).then(
    () => inMemory.delete(key),
    () => inMemory.set(key, answer),
  );
  return answer;
}
