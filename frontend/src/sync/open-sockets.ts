import type { LiveSocket } from "./socket.ts";

/** The sockets of this tab, by game id. A game without one is sent over HTTP. */
export const sockets = new Map<string, LiveSocket>();
