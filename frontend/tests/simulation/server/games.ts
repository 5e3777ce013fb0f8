// Starting games and appending moves, as `games.play` does.

import { PACK_SIZE } from "../../../src/engine/cards.ts";
import { play } from "../../../src/engine/moves.ts";
import { isWellFormed, parseMove, UNDO } from "../../../src/engine/notation.ts";
import { banked, opening, type Position } from "../../../src/engine/position.ts";
import { objection } from "../../../src/engine/rules.ts";
import { getVariant } from "../../../src/engine/variants.ts";
import { startsWith } from "../../../src/store/game.ts";
import type { Schemas } from "../../../src/sync/api.ts";
import { type Database, notFound, type Player, Refusal, type ServerGame } from "./state.ts";

const MAX_BATCH = 1000;

export const isWon = (game: ServerGame): boolean => game.mostBanked === PACK_SIZE;

export const gamesOf = (db: Database, player: Player | undefined): ServerGame[] =>
  [...db.games.values()].filter((game) => game.player === player?.id);

export function ownGame(db: Database, player: Player | undefined, id: string): ServerGame {
  const game = db.games.get(id);
  if (!game || game.player !== player?.id) throw notFound();
  return game;
}

/** The game, and whether it is new. The app always sends an id, a variant and a seed. */
export function startGame(
  db: Database,
  player: Player,
  fields: Schemas["NewGame"],
): [ServerGame, boolean] {
  const { id, variant, seed } = fields as { id: string; variant: string; seed: string };
  const isSameDeal = (game: ServerGame) =>
    game.player === player.id && game.variant === variant && game.seed === seed;
  const existing = db.games.get(id);
  if (existing && !isSameDeal(existing)) throw new Refusal(409, "id_taken");
  if (existing) return [existing, false];
  const parent = [...db.games.values()].find((g) => g.id === fields.fork_of && isSameDeal(g));
  const game: ServerGame = {
    id,
    player: player.id,
    variant,
    seed,
    origin: parent ? (parent.origin ?? parent.id) : null,
    log: [],
    positions: [opening(getVariant(variant), seed)],
    mostBanked: 0,
    seconds: null,
    startedAt: Date.now() - 1000 * (fields.age ?? 0),
    assistedFrom: fields.assisted || (parent && parent.assistedFrom !== null) ? 0 : null,
    hints: parent?.hints ?? 0,
    hintsCountedTo: 0,
  };
  db.games.set(id, game);
  return [game, true];
}

/** Stores a whole batch or none of it. Returns whether anything was new. */
export function appendMoves(game: ServerGame, batch: Schemas["Moves"]): boolean {
  const { seq, moves, elapsed } = batch;
  if (moves.length > MAX_BATCH) throw new Refusal(413, "too_large");
  if (moves.length === 0 || !moves.every(isWellFormed) || seq < 0 || (elapsed ?? 0) < 0) {
    throw new Refusal(400, "malformed");
  }
  const overlap = game.log.slice(seq, seq + moves.length);
  if (seq > game.log.length || !startsWith(moves, overlap)) throw new Refusal(409, "out_of_sync");
  const fresh = moves.slice(overlap.length);
  if (fresh.length === 0) return false;
  const positions = [...game.positions];
  let { mostBanked } = game;
  for (const entry of fresh) {
    const position = positions.at(-1) as Position;
    const isIllegal =
      entry === UNDO ? positions.length === 1 : objection(position, parseMove(entry));
    if (isIllegal || mostBanked === PACK_SIZE) throw new Refusal(422, "illegal_move");
    if (entry === UNDO) positions.pop();
    else positions.push(play(position, parseMove(entry)));
    mostBanked = Math.max(mostBanked, banked(positions.at(-1) as Position));
  }
  recordHelp(game, batch);
  Object.assign(game, { log: [...game.log, ...fresh], positions, mostBanked });
  if (typeof elapsed === "number") game.seconds = Math.max(game.seconds ?? 0, elapsed);
  return true;
}

function recordHelp(
  game: ServerGame,
  { seq, moves, hints, assisted_from }: Schemas["Moves"],
): void {
  const end = seq + moves.length;
  for (let index = game.log.length; index < end; index++) {
    const count = Array.isArray(hints) ? hints[index - seq] : hints;
    if (typeof count !== "number") continue;
    game.hints = Math.max(game.hints, count);
    if (game.hintsCountedTo === index) game.hintsCountedTo++;
  }
  if (typeof assisted_from === "number" && assisted_from <= end) {
    game.assistedFrom ??= Math.max(assisted_from, game.log.length);
  }
}
