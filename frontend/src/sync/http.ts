// Requests and their failures. api.ts adds a typed client, which a first visit does without.

import { i18n } from "@lingui/core";
import type { components } from "./schema.d.ts";

type Schemas = components["schemas"];

/** Longer than the server takes to say that its database is not answering. */
const TIMEOUT_MS = 20_000;
const LONGEST_RETRY_AFTER_SECONDS = 60 * 60;

/** The server refused the request. Any other error means that it could not be reached. */
export class Refused extends Error {
  readonly code: string;
  readonly retryAfter: number;

  constructor({ code, detail }: Schemas["Error"], retryAfter = 0) {
    super(detail);
    this.code = code;
    this.retryAfter = retryAfter;
  }
}

/** The server, or a proxy in front of it, answered with a fault of its own. */
export class ServerFault extends Error {
  readonly retryAfter: number;

  constructor(status: number, retryAfter: number) {
    super(`The server answered ${status}.`);
    this.retryAfter = retryAfter;
  }
}

export const isAnswer = (error: unknown): error is Refused | ServerFault =>
  error instanceof Refused || error instanceof ServerFault;

/** The seconds in the error's Retry-After, or 0. */
export function retryAfter(error: unknown): number {
  const asked = isAnswer(error) ? error.retryAfter : 0;
  return asked > 0 ? Math.min(asked, LONGEST_RETRY_AFTER_SECONDS) : 0;
}

/** With one of these codes, or with any if none is given. */
export const isRefused = (error: unknown, ...codes: string[]): error is Refused =>
  error instanceof Refused && (codes.length === 0 || codes.includes(error.code));

export function send(request: Request): Promise<Response> {
  // Read each time, since signing in changes the token.
  request.headers.set("X-CSRFToken", /(?:^|; )csrftoken=(\w+)/.exec(document.cookie)?.[1] ?? "");
  request.headers.set("Accept-Language", i18n.locale);
  return fetch(request, { signal: AbortSignal.timeout(TIMEOUT_MS) });
}

export async function answerTo<T>(
  request: Promise<{ data?: T; error?: Schemas["Error"]; response: Response }>,
): Promise<T> {
  const { data, error, response } = await request;
  if (data !== undefined) return data;
  const header = response.headers.get("Retry-After") ?? "0";
  // A proxy may give a date instead of seconds.
  const wait = /^\d+$/.test(header) ? Number(header) : (Date.parse(header) - Date.now()) / 1000;
  if (error?.code && response.status < 500) throw new Refused(error, wait);
  throw new ServerFault(response.status, wait);
}

export const fetchMe = () => get<Schemas["Me"]>("me");

/** For the few requests of a first visit. */
export async function get<T>(route: string): Promise<T> {
  const response = await send(new Request(`/api/v1/${route}`));
  if (response.ok) return response.json();
  // A proxy's error page is not JSON.
  return answerTo(
    response.json().then(
      (error) => ({ error, response }),
      () => ({ response }),
    ),
  );
}
