import { h, type VNode } from "preact";
import { matchRoute, type RouteName, type RouteParams } from "./browser/app-routes.ts";
import { parseDeal } from "./engine/seeds.ts";
import { getVariant, IRMGARD } from "./engine/variants.ts";
import { PlayScreen } from "./screens/play/screen.tsx";
import { dealGuided, openById, openByKey, openDeal, openLatest } from "./session/open-game.ts";
import type { StoredGame } from "./store/game.ts";

const variantOf = ({ variant }: RouteParams) => (variant ? getVariant(variant) : IRMGARD);
const dealOf = (params: RouteParams) => parseDeal(params.seed, variantOf(params));

const journey = () => import("./screens/journey/screen.tsx");
const puzzle = () => import("./screens/puzzles/puzzle.tsx");

/** The table comes with the page. Every other screen is fetched when it is wanted. */
const SCREENS: Record<RouteName, (params: RouteParams) => Promise<VNode>> = {
  home: () => playScreen(openLatest),
  shell: () => playScreen(openLatest),
  variant: (params) => playScreen(() => openLatest(variantOf(params))),
  play: (params) => playScreen(() => openDeal(dealOf(params))),
  game: ({ game_id }) => playScreen(() => openById(game_id)),
  async deal(params) {
    const { DealScreen } = await import("./screens/deal.tsx");
    return <DealScreen deal={dealOf(params)} />;
  },
  async review({ game_id }) {
    const { ReviewScreen } = await import("./screens/study/review.tsx");
    return <ReviewScreen id={game_id} />;
  },
  async study() {
    const { PastedGameScreen } = await import("./screens/study/pasted-game.tsx");
    return <PastedGameScreen />;
  },
  replay: async ({ game_id }) => (await import("./screens/viewer/replay.tsx")).openReplay(game_id),
  watch: async ({ key }) => (await import("./screens/viewer/watch.tsx")).openWatch(key),
  async new_race() {
    const { NewRaceScreen } = await import("./screens/race/new-race.tsx");
    return <NewRaceScreen />;
  },
  async race({ race_id }) {
    const { RoomScreen } = await import("./screens/race/room.tsx");
    return <RoomScreen id={race_id} />;
  },
  async daily({ day = "today" }) {
    const { DailyScreen } = await import("./screens/daily.tsx");
    return <DailyScreen day={day} placeholder={serverPage()} />;
  },
  guide: () => playScreen(dealGuided),
  learn: async () => h((await import("./screens/learn/screen.tsx")).LearnScreen, {}),
  lesson: async ({ number }) => (await import("./screens/learn/lesson.tsx")).openLesson(number),
  journey: async () => h((await journey()).JourneyScreen, {}),
  journey_deal: async ({ number }) => (await journey()).openLevel(number),
  puzzles: async () => h((await import("./screens/puzzles/home.tsx")).PuzzlesScreen, {}),
  next_puzzle: async () => (await puzzle()).openNext(),
  daily_puzzle: async () => (await puzzle()).openDaily(),
  puzzle: async ({ puzzle_id }) => (await puzzle()).openPuzzle(puzzle_id),
  rush: async () => (await import("./screens/puzzles/rush.tsx")).openRush(),
  mistakes: async () => (await import("./screens/puzzles/mistakes.tsx")).openMistakes(),
  async stats(params) {
    const { StatsScreen } = await import("./screens/stats/screen.tsx");
    return <StatsScreen variant={variantOf(params)} />;
  },
};

export async function screenFor(path: string): Promise<VNode> {
  const route = matchRoute(path);
  if (route) return SCREENS[route.name](route.params);
  // The server draws every other page, so the app is at its address only when that has failed.
  const { OfflineScreen } = await import("./screens/offline.tsx");
  return <OfflineScreen path={path} />;
}

/** What the server drew, to stay on the screen while the live data loads. */
function serverPage(): VNode | null {
  const __html = document.querySelector("#app > .page")?.innerHTML;
  return __html ? <div class="page" aria-busy dangerouslySetInnerHTML={{ __html }} /> : null;
}

async function playScreen(open: () => Promise<StoredGame>): Promise<VNode> {
  // A reload comes back to the very game that this tab had.
  const key: string | undefined = history.state?.key;
  return <PlayScreen first={(key && (await openByKey(key))) || (await open())} />;
}
