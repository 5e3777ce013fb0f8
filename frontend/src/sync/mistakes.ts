// The player's own mistakes that they have yet to correct.

import { cachedResponse, fetchAndCache } from "../store/response-cache.ts";
import { ownUnsent } from "../store/unsent-practice.ts";
import { api, type Schemas } from "./api.ts";
import { answerTo } from "./http.ts";
import { submit } from "./practice.ts";

export type Mistakes = Schemas["OwnMistakes"];
export type Mistake = Schemas["OwnMistake"];

/** The server's, or without it those last fetched, less any that have been corrected here. */
export async function loadMistakes(): Promise<Mistakes> {
  // Read first, since an upload may end while the list is on its way.
  const corrected = ownUnsent("correction").map(({ mistake }) => mistake);
  const ask = () => answerTo(api.GET("/api/v1/me/mistakes"));
  const mistakes = await fetchAndCache("mistakes", ask).catch(
    async (error) => (await lastMistakes()) ?? Promise.reject(error),
  );
  return without(mistakes, corrected);
}

export async function submitCorrection(mistake: string): Promise<void> {
  submit({ kind: "correction", mistake });
  const last = await lastMistakes();
  if (last) await fetchAndCache("mistakes", async () => without(last, [mistake]));
}

async function lastMistakes(): Promise<Mistakes | undefined> {
  const mistakes = await cachedResponse<Mistakes>("mistakes");
  return Array.isArray(mistakes?.results) ? mistakes : undefined;
}

function without({ count, results }: Mistakes, ids: readonly string[]): Mistakes {
  const left = results.filter(({ id }) => !ids.includes(id));
  return { count: count - results.length + left.length, results: left };
}
