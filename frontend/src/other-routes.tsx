// Every screen but the table. Even this list is kept out of the first load.

import { h, type VNode } from "preact";
import type { RouteName, RouteParams } from "./browser/app-routes.ts";
import { dealOf, variantOf } from "./browser/route-deals.ts";

export type TableRoute = "home" | "shell" | "variant" | "play" | "game" | "guide";
export type Screens<Name extends RouteName> = Record<Name, (params: RouteParams) => Promise<VNode>>;

const comparison = () => import("./screens/viewer/comparison.tsx");
const journey = () => import("./screens/journey/screen.tsx");
const puzzle = () => import("./screens/puzzles/puzzle.tsx");

export const OTHER_SCREENS: Screens<Exclude<RouteName, TableRoute>> = {
  async deal(params) {
    const { DealScreen } = await import("./screens/deal.tsx");
    return <DealScreen deal={await dealOf(params)} />;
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
  race_comparison: async ({ race_id, seat }) =>
    (await comparison()).openRaceComparison(race_id, Number(seat)),
  daily_comparison: async ({ day }) => (await comparison()).openDailyComparison(day),
  async daily({ day = "today" }) {
    const { DailyScreen } = await import("./screens/daily.tsx");
    return <DailyScreen day={day} placeholder={serverPage()} />;
  },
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

/** What the server drew, to stay on the screen while the live data loads. */
function serverPage(): VNode | null {
  const __html = document.querySelector("#app > .page")?.innerHTML;
  return __html ? <div class="page" aria-busy dangerouslySetInnerHTML={{ __html }} /> : null;
}
