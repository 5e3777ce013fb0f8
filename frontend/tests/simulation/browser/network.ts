// The way between one device and the server, with its delay and its failures.

import type { Cookies } from "../server/accounts.ts";
import { type Answer, gameIdIn, type Server, type ServerRequest } from "../server/server.ts";
import { notFound } from "../server/state.ts";
import type { Page } from "./page.ts";

export const FAST_MS = 20;

export type Loss = "request" | "answer";

export class Network {
  online = true;
  /** Each way. */
  delayMs = FAST_MS;
  /** What becomes of the next requests and socket messages. A silent loss is a timeout. */
  losses: ({ of: Loss; silent: boolean } | null)[] = [];
  /** Until then, the server answers everything with this. */
  refusal: { status: 429 | 500; until: number } | null = null;
  /** The server answers 404 for these ids, whatever it holds. */
  readonly missingGames = new Set<string>();
  /** Each one breaks an open socket. */
  readonly sockets = new Set<() => void>();

  constructor(readonly server: Server) {}

  /** The answer that is given in place of the server's own, if any. */
  refusalOf(path: string): Answer | undefined {
    const seconds = Math.ceil(((this.refusal?.until ?? 0) - Date.now()) / 1000);
    if (seconds > 0 && this.refusal?.status === 500) return { status: 500 };
    if (seconds > 0) {
      const body = { code: "rate_limited", detail: `Try again in ${seconds} s.` };
      return { status: 429, body, retryAfter: seconds };
    }
    if (this.missingGames.has(gameIdIn(path) ?? "")) return { status: 404, body: notFound().body };
  }
}

export function setCookies(jar: Cookies, { cookies }: Answer): void {
  Object.assign(jar, cookies);
}

export const fetchOf = (page: Page) => async (input: Request | string, init?: RequestInit) => {
  const request = new page.Request(input, init);
  const signal = init?.signal ?? (input as Request).signal;
  const { pathname, search } = new URL(request.url);
  const text = await request.text();
  const isJson = request.headers.get("Content-Type")?.includes("json");
  const answer = await exchange(page, signal, {
    method: request.method,
    path: pathname + search,
    cookies: { ...page.device.cookies },
    token: request.headers.get("X-CSRFToken") ?? undefined,
    body: isJson && text ? JSON.parse(text) : Object.fromEntries(new URLSearchParams(text)),
  });
  return responseTo(request, answer);
};

function exchange(page: Page, signal: AbortSignal | undefined, request: ServerRequest) {
  const { device } = page;
  const { network } = device;
  return new Promise<Answer>((resolve, reject) => {
    signal?.throwIfAborted();
    if (page.state === "closed") return;
    signal?.addEventListener("abort", () => reject(signal.reason));
    const fail = () => page.soon(() => reject(new TypeError("Failed to fetch")));
    const what = `${request.method} ${request.path} ${JSON.stringify(request.body)}`;
    device.note("request", what);
    if (!network.online) return fail();
    const loss = network.losses.shift();
    // These timers are not the page's: a request that has left arrives even if its page closes.
    setTimeout(() => {
      if (loss?.of === "request") return loss.silent || fail();
      const answer = network.refusalOf(request.path) ?? network.server.answer(request);
      device.note("answer", `${answer.status} to ${what}${loss ? ", lost" : ""}`);
      setTimeout(() => {
        if (loss || !network.online) return loss?.silent || fail();
        if (page.state === "closed" || signal?.aborted) return;
        setCookies(device.cookies, answer);
        page.soon(() => resolve(answer));
      }, network.delayMs);
    }, network.delayMs);
  });
}

function responseTo(request: Request, { status, body, retryAfter }: Answer): Response {
  const headers = retryAfter ? { "Retry-After": String(retryAfter) } : undefined;
  if (body !== undefined) return Response.json(body, { status, headers });
  const isRedirect = status === 302;
  const response = new Response("<!doctype html>", { status: isRedirect ? 200 : status });
  if (!isRedirect) return response;
  const seen =
    request.redirect === "manual"
      ? { type: "opaqueredirect", status: 0, ok: false }
      : { redirected: true };
  for (const [name, value] of Object.entries(seen))
    Object.defineProperty(response, name, { value });
  return response;
}
