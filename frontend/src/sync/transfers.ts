// The code that moves games to and from the server. A first visit is playable without it.

export { fetchRecord } from "./api.ts";
export { gamesOutOfStep } from "./out-of-sync.ts";
export { reconcile } from "./reconcile.ts";
export { create, upload } from "./upload.ts";
