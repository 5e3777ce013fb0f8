import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { StoredGame } from "../store/game.ts";
import { isMine } from "../store/identity.ts";
import type { Schemas } from "./api.ts";
import { catchUp, failures, reachable, recheck } from "./loop.ts";
import type { LiveSocket, Message } from "./socket.ts";
import { sockets } from "./upload.ts";

/** The first deal needs no socket, so its code comes later. Until then, moves go over HTTP. */
const Socket = signal<typeof LiveSocket | undefined>(undefined);

async function loadSocket(): Promise<void> {
  Socket.value = (await import("./socket.ts").catch(() => undefined))?.LiveSocket;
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
    if (!Socket.value) return void (reachable.value && loadSocket());
    let wasLost = false;
    const onMessage = (message: Message) => {
      // The server may have been restored from a backup while it was away.
      if (wasLost) void recheck();
      wasLost = false;
      // The upload deals with the answers to its own moves, and with their errors.
      const isOwnAnswer = message.ref !== undefined && message.type !== "pong";
      const stored = game.peek();
      if (isOwnAnswer || message.seq === undefined || stored.id !== id) return;
      const isNews = message.type === "game" && hasNews(stored, message as never);
      if (isNews) catchUp(stored.key);
      else if (message.seq > (stored.acked ?? 0)) catchUp(stored.key, message.seq);
    };
    const socket = new Socket.value(`/ws/games/${id}`, onMessage, () => {
      wasLost = true;
      // A game that is failing already asks at each retry, and must not ask faster than that.
      if (!(game.peek().key in failures.peek())) void recheck();
    });
    sockets.set(id, socket);
    return () => {
      if (sockets.get(id) === socket) sockets.delete(id);
      socket.close();
    };
  });
}

/** Whether something other than a move has changed, such as its contest closing. */
const hasNews = (stored: StoredGame, pushed: Schemas["Game"]): boolean =>
  pushed.seq === stored.acked &&
  (pushed.seed !== stored.seed ||
    (pushed.assisted_from ?? stored.assistedFrom) !== stored.assistedFrom ||
    JSON.stringify(pushed.contest) !== JSON.stringify(stored.contest));
