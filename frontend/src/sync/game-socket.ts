import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { StoredGame } from "../store/game.ts";
import { isMine } from "../store/identity.ts";
import { reachable } from "./loop.ts";

/** The first deal needs no socket, so its code comes later. Until then, moves go over HTTP. */
const pushes = signal<typeof import("./game-pushes.ts") | undefined>(undefined);

export async function loadPushes(): Promise<void> {
  pushes.value = await import("./game-pushes.ts").catch(() => undefined);
}

/** Keeps a socket open for the game on the table, from when the server knows of it. */
export function keepGameSocketOpen(game: ReadonlySignal<StoredGame>): () => void {
  const liveId = computed(() => {
    const { id, acked, refused } = game.value;
    return acked !== null && !refused && isMine(game.value) && id;
  });
  return effect(() => {
    const id = liveId.value;
    if (!id) return;
    if (!pushes.value) return void (reachable.value && loadPushes());
    return pushes.value.followGame(game, id);
  });
}
