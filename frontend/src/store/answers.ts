import { transact } from "./db.ts";
import { identity } from "./identity.ts";

const keyFor = (name: string): string => `${identity.value.id}/${name}`;

export const lastAnswer = async <T>(name: string): Promise<T | undefined> =>
  transact("answers", "readonly", (store) => store.get(keyFor(name))) as Promise<T | undefined>;

/** Asks the server, and keeps its answer for this player to see offline. */
export async function keepAnswer<T>(name: string, ask: () => Promise<T>): Promise<T> {
  const key = keyFor(name);
  const answer = await ask();
  await transact("answers", "readwrite", (store) => store.put(answer, key));
  return answer;
}

export const forgetAnswers = async (): Promise<void> =>
  transact("answers", "readwrite", (store) => store.clear());
