// A stand-in for the routes and the socket that syncing uses. contract.test.ts holds it to the
// real server. Delays and failures belong to browser/network.ts.

import type { Schemas } from "../../../src/sync/api.ts";
import * as accounts from "./accounts.ts";
import { appendMoves, gamesOf, isWon, ownGame, startGame } from "./games.ts";
import {
  copyOf,
  type Database,
  emptyDatabase,
  type Player,
  Refusal,
  type ServerGame,
} from "./state.ts";
import * as views from "./views.ts";

const ACCESS_ENDED = 4403;
const RESTARTING = 1012;

export interface ServerRequest {
  method: string;
  /** With its query. */
  path: string;
  cookies: accounts.Cookies;
  token?: string;
  body?: unknown;
}

export interface Answer {
  status: number;
  body?: unknown;
  /** The cookies that it sets, or deletes with `undefined`. */
  cookies?: accounts.Cookies;
  retryAfter?: number;
}

export interface Connection {
  gameId: string;
  cookies: accounts.Cookies;
  send(message: object): void;
  close(code: number): void;
}

export type SocketMessage = { type: string; ref?: number } & Partial<Schemas["Moves"]>;

export class Server {
  db = emptyDatabase();
  readonly #connections = new Set<Connection>();

  answer(request: ServerRequest): Answer {
    const cookies = { ...request.cookies };
    let answer: Answer;
    try {
      answer = this.#route({ ...request, cookies });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      answer = { status: error.status, body: error.body };
    }
    accounts.forgetSignOutIfSignedIn(this.db, cookies);
    for (const connection of this.#connections) {
      if (!this.#gameOf(connection)) this.#end(connection, ACCESS_ENDED);
    }
    const changed = Object.entries(cookies).filter(
      ([name, value]) => value !== request.cookies[name as keyof accounts.Cookies],
    );
    return { ...answer, cookies: Object.fromEntries(changed) };
  }

  /** Whether the socket is let in. */
  connect(connection: Connection): boolean {
    const game = this.#gameOf(connection);
    if (!game) return false;
    this.#connections.add(connection);
    connection.send({ type: "game", ...views.visibleGame(game) });
    return true;
  }

  disconnect(connection: Connection): void {
    this.#connections.delete(connection);
  }

  receive(connection: Connection, { type, ref, ...batch }: SocketMessage): void {
    const game = this.#connections.has(connection) && this.#gameOf(connection);
    if (!game) return;
    try {
      if (type === "ping") return connection.send({ type: "pong", seq: game.log.length, ref });
      if (type !== "moves") throw new Refusal(400, "malformed");
      if (appendMoves(game, batch as Schemas["Moves"])) this.#push(game, connection);
      connection.send({ type: "game", ...views.visibleGame(game), ack: true, ref });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      connection.send({ type: "error", ...error.body, ref });
    }
  }

  backUp(): Database {
    return copyOf(this.db);
  }

  restore(backup: Database): void {
    for (const connection of this.#connections) this.#end(connection, RESTARTING);
    this.db = copyOf(backup);
  }

  #route(request: ServerRequest): Answer {
    const { db } = this;
    const { method, cookies, token, body } = request;
    accounts.finishSigningOut(db, cookies);
    if (method !== "GET" && (!token || token !== cookies.csrftoken)) {
      throw new Refusal(403, "forbidden");
    }
    const { pathname, searchParams } = new URL(request.path, "http://server");
    const id = gameIdIn(pathname) ?? "";
    const player = accounts.findPlayer(db, cookies);
    const game = () => ownGame(db, player, id);
    const asked = () =>
      gamesOf(db, player).filter(
        ({ variant, seed }) =>
          variant === (searchParams.get("variant") ?? "irmgard") &&
          seed === (searchParams.get("seed") ?? seed),
      );
    const form = body as { username: string; login: string; guest_games?: accounts.GuestGames };
    const ok = (body: unknown) => ({ status: 200, body });
    const redirectIf = (accepted: boolean) => ({ status: accepted ? 302 : 200 });
    const route = `${method} ${id ? pathname.replace(id, "{id}") : pathname}`;
    const puzzle = /^POST \/api\/v1\/puzzles\/(\w+)\/attempts$/.exec(route)?.[1];
    if (puzzle) return ok(this.#giveUp(cookies, puzzle, body as Schemas["NewAttempt"]));
    switch (route) {
      case "GET /api/v1/me":
        return ok(accounts.me(db, cookies));
      case "GET /api/v1/me/stats":
        return ok(views.statistics(asked()));
      case "GET /api/v1/me/games":
        return ok(views.history(asked()));
      case "POST /api/v1/me/games/check":
        return ok(views.states(gamesOf(db, player), (body as { ids: string[] }).ids));
      case "POST /api/v1/games":
        return this.#start(cookies, body as Schemas["NewGame"]);
      case "GET /api/v1/games/{id}":
        return ok(views.visibleGame(game()));
      case "GET /api/v1/games/{id}/record":
        return ok(views.record(game()));
      case "POST /api/v1/games/{id}/moves":
        if (appendMoves(game(), body as Schemas["Moves"])) this.#push(game());
        return ok(views.visibleGame(game()));
      case "POST /api/v1/games/{id}/hint":
        if (!isWon(game()))
          game().hints = Math.max(game().hints, (body as Schemas["HintCount"]).hints);
        return ok({ hints: game().hints });
      case "POST /api/v1/games/{id}/analysis":
        this.#markAssisted(game());
        return ok(views.waitingAnalysis(game()));
      case "POST /accounts/signup/":
        return redirectIf(accounts.signUp(db, cookies, form.username));
      case "POST /accounts/login/":
        return redirectIf(accounts.signIn(db, cookies, form.login, form.guest_games));
      case "POST /accounts/logout/":
        accounts.signOut(db, cookies);
        return redirectIf(true);
      default:
        throw new Error(`The stand-in server has no route ${route}. Add it, and to the contract.`);
    }
  }

  #playerOrNewGuest(cookies: accounts.Cookies, owner?: string | null): Player {
    const { db } = this;
    const caller = accounts.findPlayer(db, cookies);
    const answersTo = caller ? [caller.id, ...accounts.mergedGuests(db, caller)] : [];
    if (owner && !answersTo.includes(owner)) throw new Refusal(409, "other_player");
    return caller ?? accounts.makeGuest(db, cookies);
  }

  /** It keeps no ratings, and the contract compares only whether there was a change. */
  #giveUp(cookies: accounts.Cookies, puzzle: string, { owner }: Schemas["NewAttempt"]) {
    const { attempts } = this.db;
    const player = this.#playerOrNewGuest(cookies, owner).id;
    const isFirst = ![...attempts.values()].some((a) => a.player === player && a.puzzle === puzzle);
    if (isFirst) attempts.set(String(attempts.size), { player, puzzle });
    return { solved: false, rating: 1000, change: isFirst ? -1 : null };
  }

  #start(cookies: accounts.Cookies, fields: Schemas["NewGame"]): Answer {
    const [game, isNew] = startGame(this.db, this.#playerOrNewGuest(cookies, fields.owner), fields);
    if (fields.assisted) game.assistedFrom ??= game.log.length;
    return { status: isNew ? 201 : 200, body: views.visibleGame(game) };
  }

  #markAssisted(game: ServerGame): void {
    if (game.assistedFrom !== null) return;
    game.assistedFrom = game.log.length;
    this.#push(game);
  }

  #push(game: ServerGame, mover?: Connection): void {
    for (const connection of this.#connections) {
      if (connection.gameId !== game.id || connection === mover) continue;
      connection.send({ type: "game", ...views.visibleGame(game) });
    }
  }

  #gameOf({ gameId, cookies }: Connection): ServerGame | undefined {
    const game = this.db.games.get(gameId);
    return game?.player === accounts.findPlayer(this.db, cookies)?.id ? game : undefined;
  }

  #end(connection: Connection, code: number): void {
    this.disconnect(connection);
    connection.close(code);
  }
}

export const gameIdIn = (path: string): string | undefined =>
  /\/games\/([0-9a-f-]{36})/.exec(path)?.[1];
