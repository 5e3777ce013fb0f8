import { parseMove } from "../../src/engine/notation.ts";
import type { Session } from "../../src/session/session.ts";
import type { StoredGame } from "../../src/store/game.ts";
import { newWindow, passSeconds, settle } from "./browser.ts";

export type Tab = Awaited<ReturnType<typeof openTab>>;

/** A page with its own copy of the app's modules. Tabs share the storage and the server. */
export async function openTab() {
  const window = newWindow();
  const app = {
    ...(await import("../../src/store/clear-response-cache.ts")),
    ...(await import("../../src/store/game.ts")),
    ...(await import("../../src/store/games.ts")),
    ...(await import("../../src/store/identity.ts")),
    ...(await import("../../src/store/response-cache.ts")),
    ...(await import("../../src/store/settings.ts")),
    ...(await import("../../src/store/storage-problems.ts")),
    ...(await import("../../src/sync/analysis.ts")),
    ...(await import("../../src/sync/hint-count.ts")),
    ...(await import("../../src/sync/left-games.ts")),
    ...(await import("../../src/sync/locks.ts")),
    ...(await import("../../src/sync/loop.ts")),
    ...(await import("../../src/sync/owners.ts")),
    ...(await import("../../src/sync/races.ts")),
    ...(await import("../../src/sync/save-state.ts")),
    ...(await import("../../src/sync/sign-out.ts")),
    ...(await import("../../src/sync/socket.ts")),
    ...(await import("../../src/session/fork-assisted.ts")),
    ...(await import("../../src/session/open-game.ts")),
    ...(await import("../../src/session/session.ts")),
  };
  // Loaded now, since a later import would get the modules of whichever tab opened last.
  await (await import("../../src/sync/load-transfers.ts")).loadTransfers();
  await (await import("../../src/sync/game-socket.ts")).loadPushes();
  const read = async (key: string) => (await app.readGame(key)) as StoredGame;
  /** Stores a game of Irmgard's first deal, and gives its key. */
  const store = async (log: string[], fields: Partial<StoredGame> = {}) => {
    const game = { ...app.freshGame("irmgard", "1", app.identity.value), log, ...fields };
    await app.changeGame(game.key, () => game);
    return game.key;
  };
  return {
    ...app,
    read,
    store,
    fire: (type: string) => window.dispatchEvent(new Event(type)),
    append: (key: string, ...moves: string[]) =>
      app.updateGame(key, (game) => ({ ...game, log: [...game.log, ...moves] })),
    /** Asks who is playing, compares games with the server's, and uploads. */
    async syncAll() {
      void app.recheck();
      await settle();
    },
    /** Puts a game on the table, as a reload would. */
    async sit(key: string): Promise<Session> {
      const session = new app.Session((await app.openByKey(key)) as StoredGame);
      await passSeconds(0);
      return session;
    },
  };
}

export async function play(session: Session, ...moves: string[]): Promise<void> {
  for (const move of moves) session.play(parseMove(move));
  await settle();
  await passSeconds(0);
}
