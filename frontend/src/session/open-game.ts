// Finds or deals the game that an address or a button asks for.

import { PACK_SIZE } from "../engine/cards.ts";
import { type Deal, randomSeed } from "../engine/deal.ts";
import { getVariant, IRMGARD, type Variant } from "../engine/variants.ts";
import { freshGame, isSealed, type StoredGame } from "../store/game.ts";
import { changeGame, myGames, pruneGames, updateGame } from "../store/games.ts";
import { identity, isMine } from "../store/identity.ts";
import { settings, startGuide } from "../store/settings.ts";
import { foundDamage, gamesUnsaved } from "../store/storage-problems.ts";
import type { Schemas } from "../sync/api.ts";
import { get } from "../sync/http.ts";
import { loadTransfers } from "../sync/load-transfers.ts";
import { catchUp, exclusively, reachable, sync } from "../sync/loop.ts";
import { repaired } from "./repair-log.ts";

/** How long a link to a deal waits to learn of a game on it that only the server has. */
const SERVER_LOOKUP_TIMEOUT_MS = 1500;

/** The journey's first deal. It is easy, and the guide knows its first moves. */
export const GUIDED_SEED = "5032";

const isUnfinished = (game: StoredGame): boolean => game.mostBanked < PACK_SIZE && !isSealed(game);

export async function dealGame({ variant, seed }: Deal): Promise<StoredGame> {
  const game = freshGame(variant.id, seed, identity.value);
  await changeGame(game.key, () => game);
  void pruneGames();
  return game;
}

export const dealRandom = (variant: Variant) => dealGame({ variant, seed: randomSeed() });

/** The game last played, of one variant or of any, if it is unfinished. Otherwise a new one. */
export async function openLatest(variant?: Variant): Promise<StoredGame> {
  const last = (await myGames()).find(
    (game) => !isSealed(game) && (!variant || game.variant === variant.id),
  );
  if (last && isUnfinished(last)) return resume(last);
  const isNewcomer = !last && !settings.value.welcomed && (variant ?? IRMGARD) === IRMGARD;
  if (isNewcomer) return dealGame({ variant: IRMGARD, seed: GUIDED_SEED });
  return dealRandom(variant ?? (last ? getVariant(last.variant) : IRMGARD));
}

export async function dealGuided(): Promise<StoredGame> {
  const game = await dealGame({ variant: IRMGARD, seed: GUIDED_SEED });
  startGuide(game.key);
  return game;
}

/** A link to a deal resumes only a game that can still rank, and never a daily or race. */
export async function openDeal(deal: Deal): Promise<StoredGame> {
  const last = (await myGames()).find(
    ({ variant, seed, topic }) => variant === deal.variant.id && seed === deal.seed && !topic,
  );
  if (last) return isUnfinished(last) && last.assistedFrom === null ? resume(last) : dealGame(deal);
  const timeout = new Promise<undefined>((resolve) =>
    setTimeout(resolve, SERVER_LOOKUP_TIMEOUT_MS),
  );
  const id = await Promise.race([unfinishedOnServer(deal).catch(() => undefined), timeout]);
  return id ? openById(id) : dealGame(deal);
}

async function unfinishedOnServer({ variant, seed }: Deal): Promise<string | undefined> {
  if (!reachable.value) return undefined;
  // A search by seed leaves out dailies and races.
  const [last] = (await get<Schemas["History"]>(`me/games?variant=${variant.id}&seed=${seed}`))
    .results;
  return last?.status === "playing" && last.assisted_from === null ? last.id : undefined;
}

export async function openByKey(key: string): Promise<StoredGame | undefined> {
  const game = (await myGames()).find((stored) => stored.key === key);
  if (game) return resume(game);
  // A device that cannot store games has the server's copy. A game's first id is its key.
  return gamesUnsaved.value ? openById(key).catch(() => undefined) : undefined;
}

export async function openById(id: string): Promise<StoredGame> {
  const find = async () => (await myGames()).find((game) => game.id === id);
  let stored = await find();
  if (!stored) {
    // Refreshes the identity, after which a stored game may turn out to be this player's.
    await sync();
    stored = await exclusively(async () => (await find()) ?? download(id));
  }
  return resume(stored);
}

async function download(id: string): Promise<StoredGame> {
  const { fetchRecord, reconcile } = await loadTransfers();
  const record = await fetchRecord(id);
  const blank = { ...freshGame(record.game.variant, record.game.seed, identity.value), id };
  const game = reconcile(blank, record);
  // Under its id, two tabs that fetch it at once store one game. A fork may have that key already.
  const stored = await changeGame(id, (other) => other ?? { ...game, key: id });
  if (stored?.id === id && isMine(stored)) return stored;
  await changeGame(game.key, () => game);
  return game;
}

async function resume(game: StoredGame): Promise<StoredGame> {
  // A sealed game may have been opened since, and its clock is the server's.
  if (isSealed(game)) catchUp(game.key);
  let wasDamaged = false;
  const resumed = await updateGame(game.key, (stored) => {
    const sound = repaired(stored);
    wasDamaged = sound !== stored;
    return { ...sound, touchedAt: Date.now() };
  });
  if (wasDamaged) {
    foundDamage.value = true;
    catchUp(game.key);
  }
  return resumed ?? game;
}
