// Talks to the stand-in server and writes down each exchange, for the real server to repeat.

import { createHash } from "node:crypto";
import { vi } from "vitest";
import type { Cookies } from "../server/accounts.ts";
import { type Connection, Server, type SocketMessage } from "../server/server.ts";

const BULKY = ["board", "legal", "opening"];
const PLAYER_ID = /(?!0{8})[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;

export const gameId = (number: number): string =>
  `00000000-0000-4000-8000-${String(number).padStart(12, "0")}`;

export class Recorder {
  readonly server = new Server();
  readonly #exchanges: object[] = [];
  readonly #jars = new Map<string, Cookies>();
  readonly #sockets = new Map<string, { connection: Connection; unread: object[] }>();
  #backup = this.server.backUp();

  cookies(by: string): Cookies {
    if (!this.#jars.has(by)) this.#jars.set(by, {});
    return this.#jars.get(by) as Cookies;
  }

  get(by: string, route: string): void {
    this.#request(by, "GET", `/api/v1/${route}`);
  }

  /** `lost` drops the answer's cookies, and `tokenless` leaves out the CSRF token. */
  post(by: string, route: string, body = {}, flaws: { lost?: true; tokenless?: true } = {}): void {
    this.#request(by, "POST", route.startsWith("/") ? route : `/api/v1/${route}`, body, flaws);
  }

  setCookie(by: string, name: keyof Cookies, value: string): void {
    this.cookies(by)[name] = value;
    this.#exchanges.push({ do: "set_cookie", by, name, value });
  }

  connect(by: string, game: string): void {
    const unread: object[] = [];
    const connection = {
      gameId: game,
      cookies: { ...this.cookies(by) },
      send: (message: object) => unread.push(message),
      close: (code: number) => unread.push({ closed: code }),
    };
    this.#sockets.set(by, { connection, unread });
    this.#exchanges.push({ do: "connect", by, game, admitted: this.server.connect(connection) });
    this.#hear();
  }

  send(by: string, message: SocketMessage): void {
    this.#exchanges.push({ do: "send", by, message });
    this.server.receive(this.#sockets.get(by)?.connection as Connection, message);
    this.#hear();
  }

  wait(seconds: number): void {
    vi.advanceTimersByTime(1000 * seconds);
    this.#exchanges.push({ do: "wait", seconds });
  }

  backUp(): void {
    this.#backup = this.server.backUp();
    this.#exchanges.push({ do: "back_up" });
  }

  restore(): void {
    this.server.restore(this.#backup);
    this.#exchanges.push({ do: "restore" });
  }

  /** A line for each exchange. Players are numbered, since each server makes its own ids. */
  get transcript(): string {
    const players: string[] = [];
    return this.#exchanges
      .map((exchange) => `${JSON.stringify(exchange, abridge)}\n`)
      .join("")
      .replace(PLAYER_ID, (id) => `player-${players.indexOf(id) + 1 || players.push(id)}`);
  }

  #request(
    by: string,
    method: string,
    path: string,
    body?: object,
    flaws: { lost?: true; tokenless?: true } = {},
  ): void {
    const cookies = this.cookies(by);
    const token = flaws.tokenless ? undefined : cookies.csrftoken;
    const answer = this.server.answer({ method, path, cookies, token, body });
    if (!flaws.lost) Object.assign(cookies, answer.cookies);
    const changed = Object.keys(answer.cookies ?? {}).sort();
    const expected = { status: answer.status, cookies: changed, body: answer.body };
    this.#exchanges.push({ do: "request", by, method, path, body, ...flaws, answer: expected });
    this.#hear();
  }

  #hear(): void {
    for (const [by, { unread }] of this.#sockets) {
      for (const message of unread.splice(0)) this.#exchanges.push({ do: "hear", by, message });
    }
  }
}

/** Ratings and the wording of a refusal are no part of the contract, and cards are compared by a digest. */
function abridge(name: string, value: unknown): unknown {
  if (name === "detail" || name === "rating") return undefined;
  if (name === "change") return value !== null;
  if (!BULKY.includes(name)) return value;
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 8);
}
