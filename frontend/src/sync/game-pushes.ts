import type { ReadonlySignal } from "@preact/signals";
import type { StoredGame } from "../store/game.ts";
import type { Schemas } from "./api.ts";
import { catchUp, failures, recheck } from "./loop.ts";
import { sockets } from "./open-sockets.ts";
import { LiveSocket, type Message } from "./socket.ts";

/** Opens the game's socket, and returns a function that closes it. */
export function followGame(game: ReadonlySignal<StoredGame>, id: string): () => void {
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
  const socket = new LiveSocket(`/ws/games/${id}`, onMessage, () => {
    wasLost = true;
    // A game that is failing already asks at each retry, and must not ask faster than that.
    if (!(game.peek().key in failures.peek())) void recheck();
  });
  sockets.set(id, socket);
  return () => {
    if (sockets.get(id) === socket) sockets.delete(id);
    socket.close();
  };
}

/** Whether something other than a move has changed, such as its contest closing. */
const hasNews = (stored: StoredGame, pushed: Schemas["Game"]): boolean =>
  pushed.seq === stored.acked &&
  (pushed.seed !== stored.seed ||
    (pushed.assisted_from ?? stored.assistedFrom) !== stored.assistedFrom ||
    JSON.stringify(pushed.contest) !== JSON.stringify(stored.contest));
