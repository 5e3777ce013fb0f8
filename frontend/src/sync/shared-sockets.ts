// Parts of a page that follow one address share a socket, so that the server counts one viewer.

import { LiveSocket, type Message } from "./socket.ts";

type Listener = (message?: Message) => void;

const shared = new Map<string, { socket: LiveSocket; listeners: Set<Listener> }>();

/** `listener` is called without a message when the socket is lost. Returns a function to stop. */
export function listenTo(path: string, listener: Listener): () => void {
  const { socket, listeners } = shared.get(path) ?? open(path);
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    if (listeners.size > 0) return;
    shared.delete(path);
    socket.close();
  };
}

function open(path: string) {
  const listeners = new Set<Listener>();
  const tell: Listener = (message) => {
    for (const listener of listeners) listener(message);
  };
  const opened = { socket: new LiveSocket(path, tell, tell), listeners };
  shared.set(path, opened);
  return opened;
}
