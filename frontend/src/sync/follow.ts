import { computed, effect, type ReadonlySignal } from "@preact/signals";
import type { StoredGame } from "../store/game.ts";
import { isMine } from "../store/identity.ts";
import { catchUp, resync } from "./loop.ts";
import { LiveSocket } from "./socket.ts";
import { sockets } from "./upload.ts";

/** Keeps a socket open for the game on the table, from when the server knows of it. */
export function follow(game: ReadonlySignal<StoredGame>): () => void {
  const liveId = computed(() => game.value.acked !== null && isMine(game.value) && game.value.id);
  return effect(() => {
    const id = liveId.value;
    if (!id) return;
    const { key } = game.peek();
    const socket = new LiveSocket(
      `/ws/games/${id}`,
      ({ type, seq, ref }) => {
        if (type === "error") return void resync();
        const isOwnAck = type === "game" && ref !== undefined;
        if (!isOwnAck && game.peek().id === id) catchUp(key, seq);
      },
      resync,
    );
    sockets.set(id, socket);
    return () => {
      sockets.delete(id);
      socket.close();
    };
  });
}
