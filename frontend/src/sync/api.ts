import createClient from "openapi-fetch";
import type { components, paths } from "./schema.d.ts";

export type Schemas = components["schemas"];
export type VariantId = Schemas["Game"]["variant"];

const TIMEOUT_MS = 15_000;

/** The server answered, and said no. Any other error means that it could not be reached. */
export class Refused extends Error {
  readonly code: string;

  constructor({ code, detail }: Schemas["Error"]) {
    super(detail);
    this.code = code;
  }
}

export const isRefused = (error: unknown, ...codes: string[]): error is Refused =>
  error instanceof Refused && codes.includes(error.code);

export const api = createClient<paths>({
  fetch(request) {
    // Read each time, since signing in changes the token.
    request.headers.set("X-CSRFToken", /(?:^|; )csrftoken=(\w+)/.exec(document.cookie)?.[1] ?? "");
    return fetch(request, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  },
});

export async function answerTo<T>(
  request: Promise<{ data?: T; error?: Schemas["Error"]; response: Response }>,
): Promise<T> {
  const { data, error, response } = await request;
  if (data !== undefined) return data;
  throw error?.code && response.status < 500 ? new Refused(error) : new Error(response.statusText);
}

export const gamePath = (id: string) => ({ params: { path: { game_id: id } } });
