import type { VNode } from "preact";
import { parseDeal } from "./engine/seeds.ts";
import { getVariant, IRMGARD } from "./engine/variants.ts";
import { PlayScreen } from "./screens/play/screen.tsx";
import { openById, openByKey, openDeal, openLatest } from "./session/open-game.ts";
import type { StoredGame } from "./store/game.ts";

/** The server draws every other page, so the app is at its address only when that has failed. */
const APP_SECTIONS = " shell play games deals daily races replays review watch stats rules".split(
  " ",
);

/** The table comes with the page. Every other screen is fetched when it is wanted. */
export async function screenFor(path: string): Promise<VNode> {
  const [section, first, second] = path.split("/").slice(1).map(decodeURIComponent);
  const variant = () => (first ? getVariant(first) : IRMGARD);
  if (!APP_SECTIONS.includes(section) || second === "report") {
    const { OfflineScreen } = await import("./screens/offline.tsx");
    return <OfflineScreen path={path} />;
  }
  if (section === "daily") {
    const { DailyScreen } = await import("./screens/daily.tsx");
    return <DailyScreen day={first || "today"} />;
  }
  if (section === "deals") {
    const { DealScreen } = await import("./screens/deal.tsx");
    return <DealScreen deal={parseDeal(second ?? "", variant())} />;
  }
  if (section === "races" && !first) {
    const { NewRaceScreen } = await import("./screens/race/new-race.tsx");
    return <NewRaceScreen />;
  }
  if (section === "races") {
    const { RoomScreen } = await import("./screens/race/room.tsx");
    return <RoomScreen id={first} />;
  }
  if (section === "replays") return (await import("./screens/viewer/replay.tsx")).openReplay(first);
  if (section === "review") return (await import("./screens/viewer/review.tsx")).openReview(first);
  if (section === "watch") return (await import("./screens/viewer/watch.tsx")).openWatch(first);
  if (section === "stats") {
    const { StatsScreen } = await import("./screens/stats/screen.tsx");
    return <StatsScreen variant={variant()} />;
  }
  if (section === "rules") {
    const { RulesScreen } = await import("./screens/rules.tsx");
    return <RulesScreen variant={variant()} />;
  }
  if (section === "games" && !first) {
    const { VariantsScreen } = await import("./screens/variants.tsx");
    return <VariantsScreen />;
  }
  // A reload comes back to the very game that this tab had.
  const key: string | undefined = history.state?.key;
  const game = (key && (await openByKey(key))) || (await gameAt(section, first, second));
  return <PlayScreen first={game} />;
}

function gameAt(section: string, first?: string, seed?: string): Promise<StoredGame> {
  if (!first) return openLatest();
  if (section === "games") return openById(first);
  return seed ? openDeal(parseDeal(seed, getVariant(first))) : openLatest(getVariant(first));
}
