// The app without its screens: each function does what one screen or button does. It is bundled
// with src/ and runs inside a simulated page, so only types may be imported from it.

import "../english.ts";
import { parseDeal } from "../../src/engine/seeds.ts";
import { getVariant } from "../../src/engine/variants.ts";
import { forkAssisted } from "../../src/session/fork-assisted.ts";
import * as open from "../../src/session/open-game.ts";
import { Session } from "../../src/session/session.ts";
import { withLocalGames } from "../../src/stats/local.ts";
import type { StoredGame } from "../../src/store/game.ts";
import { allGames, myGames } from "../../src/store/games.ts";
import { identity } from "../../src/store/identity.ts";
import { allUnsent } from "../../src/store/unsent-practice.ts";
import { type Analysis, analyse } from "../../src/sync/analysis.ts";
import { api, gamePath } from "../../src/sync/api.ts";
import { keepHintsReported } from "../../src/sync/hint-count.ts";
import { answerTo } from "../../src/sync/http.ts";
import { isOrphaned, resolveOrphaned } from "../../src/sync/left-games.ts";
import { knowPlayer, startSyncing, sync } from "../../src/sync/loop.ts";
import { onPlayerLeft } from "../../src/sync/owners.ts";
import { keepPracticeUploaded, submit } from "../../src/sync/practice.ts";
import { lastStatistics, refreshStatistics } from "../../src/sync/statistics.ts";

export { holdsGuestPractice, setStrangersAside } from "../../src/store/unsent-practice.ts";
export { holdsGuestGames } from "../../src/sync/left-games.ts";
export { noteSignIn } from "../../src/sync/owners.ts";
export { signOut } from "../../src/sync/sign-out.ts";

let session: Session | undefined;
let stopReporting = () => {};

export const table = () => session;

export const shownName = () => identity.value.name;

/** As main.tsx and routes.tsx. */
export async function start(): Promise<void> {
  startSyncing();
  if (allUnsent().length > 0) keepPracticeUploaded();
  onPlayerLeft(() => {
    session?.close();
    stopReporting();
    session = undefined;
    location.replace("/");
  });
  const [section, first, second] = location.pathname.split("/").slice(1);
  if (!["", "play", "games"].includes(section)) return;
  await knowPlayer();
  const key: string | undefined = history.state?.key;
  const again = key && (await open.openByKey(key));
  if (again) return show(again);
  if (section === "games") return show(await open.openById(first));
  show(await (second ? open.openDeal(parseDeal(second, getVariant(first))) : open.openLatest()));
}

function show(game: StoredGame): void {
  session?.close();
  stopReporting();
  session = new Session(game);
  stopReporting = keepHintsReported(session.game);
  history.replaceState({ key: game.key }, "", `/play/${game.variant}/${game.seed}`);
}

export const deal = async (seed: string) => show(await open.dealGame(parseDeal(seed)));

export const giveUpPuzzle = (puzzle: string) => submit({ kind: "attempt", puzzle, moves: [] });

export async function statistics() {
  await sync();
  await refreshStatistics("irmgard").catch(() => {});
  return withLocalGames((await lastStatistics("irmgard"))?.summary, await myGames()).total;
}

/** `playOn` is the review's "Play on from here", and gives the new game's id. */
export async function review(id: string) {
  await sync();
  const game = await answerTo(api.GET("/api/v1/games/{game_id}", gamePath(id)));
  const { moves } = (await analyse(id, new AbortController().signal).next()).value as Analysis;
  const playOn = async (at: number) => (await forkAssisted(game, moves.slice(0, at))).id;
  return { moves, playOn };
}

/** Gives whether any of them was a guest's. */
export async function keepOrphanedGames(): Promise<boolean> {
  const orphaned = (await allGames()).filter(isOrphaned);
  await resolveOrphaned(true);
  await sync();
  return orphaned.some(({ owner }) => owner.name === null);
}
