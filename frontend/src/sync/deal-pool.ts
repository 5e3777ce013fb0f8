// A few deals that the solver has proved winnable, kept for playing offline.

import { type Deal, randomSeed } from "../engine/deal.ts";
import type { Variant } from "../engine/variants.ts";
import { myGames } from "../store/games.ts";
import { persistedSignal } from "../store/persisted-signal.ts";
import { api, type Schemas, type VariantId } from "./api.ts";
import { answerTo } from "./http.ts";

export type Difficulty = Schemas["WinnableDeal"]["difficulty"];

export const DIFFICULTIES: Difficulty[] = ["easy", "medium", "hard"];

const ENOUGH = 3;

const held = persistedSignal<Record<string, Schemas["WinnableDeal"][]>>("pool", {}, (pool) =>
  Object.values(pool).every(
    (deals) => Array.isArray(deals) && deals.every(({ seed }) => /^\d+$/.test(seed)),
  ),
);
const liked = persistedSignal<{ difficulty: Difficulty | null }>("difficulty", {
  difficulty: null,
});

export const pooledDeals = (variant: Variant, wanted: Difficulty | null) =>
  (held.value[variant.id] ?? []).filter(({ difficulty }) => difficulty === wanted);

export async function refillDealPool(variant: Variant): Promise<void> {
  if (DIFFICULTIES.every((difficulty) => pooledDeals(variant, difficulty).length >= ENOUGH)) return;
  const query = { variant: variant.id as VariantId };
  const { results } = await answerTo(api.GET("/api/v1/pool", { params: { query } }));
  // The server does not know of a game until its first move has been uploaded.
  const dealt = (await myGames()).filter((game) => game.variant === variant.id);
  const fresh = results.filter(({ seed }) => dealt.every((game) => game.seed !== seed));
  held.value = { ...held.value, [variant.id]: fresh };
}

/** A winnable deal of this difficulty, if one is held; otherwise a random one. */
export function drawDeal(variant: Variant, difficulty = liked.value.difficulty): Deal {
  liked.value = { difficulty };
  const [deal] = pooledDeals(variant, difficulty);
  if (!deal) return { variant, seed: randomSeed() };
  const rest = held.value[variant.id].filter((other) => other !== deal);
  held.value = { ...held.value, [variant.id]: rest };
  return { variant, seed: deal.seed };
}
