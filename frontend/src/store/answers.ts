import { database } from "./db.ts";
import { identity } from "./identity.ts";

const keyFor = (name: string): string => `${identity.value.id}/${name}`;

export const lastAnswer = async <T>(name: string): Promise<T | undefined> =>
  (await database()).get("answers", keyFor(name)) as Promise<T | undefined>;

/** Asks the server, and keeps its answer for this player to see offline. */
export async function keepAnswer<T>(name: string, ask: () => Promise<T>): Promise<T> {
  const key = keyFor(name);
  const answer = await ask();
  await (await database()).put("answers", answer, key);
  return answer;
}

export const forgetAnswers = async (): Promise<void> => (await database()).clear("answers");
