// The API's routes for open games, in memory. It takes every move as legal, and has no contests.

import { PACK_SIZE } from "../../src/engine/cards.ts";
import { masked } from "../../src/engine/position.ts";
import { playable } from "../../src/session/repair-log.ts";
import { EMPTY_TALLY } from "../../src/stats/tally.ts";
import { countUndos, freshGame, startsWith } from "../../src/store/game.ts";
import { replay } from "../../src/store/replay-log.ts";
import type { Schemas } from "../../src/sync/api.ts";

interface ServerGame {
  id: string;
  owner: string;
  seed: string;
  log: string[];
  elapsed: number | null;
  forkOf: string | null;
  assistedFrom: number | null;
  /** The count that came with each move. */
  hintCounts?: (number | null)[];
  hints?: number;
}

type Player = Omit<Schemas["Me"], "guest">;

export const NOBODY: Player = { id: null, name: null, merged: [] };
export const GUEST: Player = { id: "guest", name: null, merged: [] };
export const ADA: Player = { id: "ada", name: "Ada", merged: [] };
export const BOB: Player = { id: "bob", name: "Bob", merged: [] };

export const refusal = (status: number, code: string, headers = {}): Response =>
  Response.json({ code, detail: `Refused: ${code}.` }, { status, headers });

export class FakeServer {
  player = NOBODY;
  isDown = false;
  readonly games = new Map<string, ServerGame>();
  /** Each as "POST games/…/moves", or "SOCKET games/…/moves". */
  readonly requests: string[] = [];
  /** A response from this replaces the server's own. */
  intercept: (request: string) => Response | Promise<Response> | undefined = () => undefined;

  get logs(): string[][] {
    return [...this.games.values()].map(({ log }) => log).sort();
  }

  game(id: string): ServerGame {
    const game = this.games.get(id);
    if (!game) throw new Error(`The server has no game ${id}.`);
    return game;
  }

  count(part: string): number {
    return this.requests.filter((request) => request.includes(part)).length;
  }

  fetch = async (request: Request): Promise<Response> => {
    const route = new URL(request.url).pathname.replace("/api/v1/", "");
    return this.respond(request.method, route, JSON.parse((await request.text()) || "{}"));
  };

  async respond(method: string, route: string, body: object): Promise<Response> {
    this.requests.push(`${method} ${route}`);
    if (this.isDown) throw new TypeError("Failed to fetch");
    const answer = this.intercept(`${method} ${route}`) ?? this.answer(route, body);
    return answer instanceof Response || answer instanceof Promise ? answer : Response.json(answer);
  }

  answer(route: string, body: object): object {
    if (route === "me") return this.player;
    if (route === "me/stats") return { earlier: EMPTY_TALLY, recent: [] };
    if (route === "me/games") return { results: [] };
    if (route === "me/games/check") {
      const { ids } = body as { ids: string[] };
      return {
        results: ids
          .flatMap((id) => this.#own(id) ?? [])
          .map((game) => ({ ...shapeOf(game), hints: game.hints ?? 0 })),
      };
    }
    if (route === "games") return this.#create(body as Schemas["NewGame"]);
    const [, id, action] = route.split("/");
    const game = this.#own(id);
    if (!game) return refusal(404, "not_found");
    if (action === "moves") return append(game, body as Schemas["Moves"]);
    if (action === "hint") {
      game.hints = Math.max(game.hints ?? 0, (body as Schemas["HintCount"]).hints);
      return { hints: game.hints };
    }
    if (action === "analysis") {
      game.assistedFrom ??= game.log.length;
      return { seq: game.log.length, done: true };
    }
    const opening = shapeOf({ ...game, log: [] }).board;
    const all_hints_counted = game.log.every((_, i) => typeof game.hintCounts?.[i] === "number");
    const hints = { hints: game.hints ?? 0, all_hints_counted };
    return {
      game: shapeOf(game),
      moves: game.log,
      opening,
      ...hints,
      now: new Date().toISOString(),
    };
  }

  #own(id: string): ServerGame | undefined {
    const game = this.games.get(id);
    return game && [this.player.id, ...this.player.merged].includes(game.owner) ? game : undefined;
  }

  #create(body: Schemas["NewGame"]): object {
    if (body.owner && body.owner !== this.player.id) return refusal(409, "wrong_owner");
    if (this.player.id === null) this.player = GUEST;
    const [id, owner, seed] = [body.id, this.player.id, body.seed] as string[];
    if (this.games.has(id) && !this.#own(id)) return refusal(409, "id_taken");
    const forkOf = body.fork_of ?? null;
    const fresh = { id, owner, seed, log: [], elapsed: null, forkOf, assistedFrom: null };
    const game: ServerGame = this.games.get(id) ?? fresh;
    if (body.assisted) game.assistedFrom ??= 0;
    this.games.set(id, game);
    return shapeOf(game);
  }
}

function append(game: ServerGame, batch: Schemas["Moves"]): object {
  const { seq, moves, elapsed = null, assisted_from = null } = batch;
  const sent = [...game.log.slice(0, seq), ...moves];
  if (seq > game.log.length) return refusal(409, "out_of_sync");
  if (startsWith(game.log, sent)) return shapeOf(game);
  if (!startsWith(sent, game.log)) return refusal(409, "out_of_sync");
  const counts = (batch.hints as (number | null)[] | undefined) ?? moves.map(() => null);
  game.hintCounts = [...(game.hintCounts ?? []).slice(0, seq), ...counts];
  game.hints = Math.max(game.hints ?? 0, ...counts.map(Number));
  if (assisted_from !== null) game.assistedFrom ??= Math.max(assisted_from, game.log.length);
  return shapeOf(Object.assign(game, { log: sent, elapsed }));
}

export function shapeOf({ id, seed, log, elapsed, forkOf, assistedFrom }: ServerGame) {
  const game = { ...freshGame("irmgard", seed, NOBODY), log };
  const { columns, stock } = masked(replay(game).position);
  const { mostBanked } = playable(game);
  return {
    id,
    variant: "irmgard",
    seed,
    seq: log.length,
    status: mostBanked === PACK_SIZE ? "won" : "playing",
    undos: countUndos(log),
    most_banked: mostBanked,
    elapsed,
    started_at: new Date().toISOString(),
    topic: null,
    sealed_until: null,
    contest: null,
    assisted_from: assistedFrom,
    fork_of: forkOf,
    board: { columns, stock },
  };
}
