import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { matchRoute } from "./browser/app-routes.ts";
import { dealOf, variantOf } from "./browser/route-deals.ts";
import type { Screens, TableRoute } from "./other-routes.tsx";
import { ProblemPage } from "./screens/parts/problem-page.tsx";
import { PlayScreen } from "./screens/play/screen.tsx";
import { dealGuided, openById, openByKey, openDeal, openLatest } from "./session/open-game.ts";
import type { StoredGame } from "./store/game.ts";

/** The table comes with the page. Every other screen is fetched when it is wanted. */
const TABLES: Screens<TableRoute> = {
  home: () => playScreen(openLatest),
  shell: () => playScreen(openLatest),
  variant: (params) => playScreen(() => openLatest(variantOf(params))),
  play: (params) => playScreen(async () => openDeal(await dealOf(params))),
  game: ({ game_id }) => playScreen(() => openById(game_id)),
  guide: () => playScreen(dealGuided),
};

const isTable = (name: string): name is TableRoute => name in TABLES;

export async function screenFor(path: string): Promise<VNode> {
  const route = matchRoute(path);
  if (!route) {
    // The server draws every other page, so the app is at its address only when that has failed.
    const { OfflineScreen } = await import("./screens/offline.tsx");
    return <OfflineScreen path={path} />;
  }
  const { name, params } = route;
  if (isTable(name)) return TABLES[name](params);
  return (await import("./other-routes.tsx")).OTHER_SCREENS[name](params);
}

async function playScreen(open: () => Promise<StoredGame>): Promise<VNode> {
  // A reload comes back to the very game that this tab had.
  const key: string | undefined = history.state?.key;
  return <PlayScreen first={(key && (await openByKey(key))) || (await open())} />;
}

export async function errorScreen(error: unknown): Promise<VNode> {
  const code = await import("./screens/parts/error-message.tsx").catch(() => undefined);
  return code ? (
    <code.ErrorPage error={error} />
  ) : (
    <ProblemPage message={t`This needs a connection.`} />
  );
}
