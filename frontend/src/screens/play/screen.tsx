import { useComputed } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { currentPath, localAddress } from "../../browser/app-routes.ts";
import { removeHomeText, setTitle } from "../../browser/page.ts";
import type { Deal } from "../../engine/deal.ts";
import { dealGame } from "../../session/open-game.ts";
import type { StoredGame } from "../../store/game.ts";
import { identity } from "../../store/identity.ts";
import { settings } from "../../store/settings.ts";
import { dayOf, raceOf } from "../../sync/topics.ts";
import { currentContestKey } from "../contest/current-contest.ts";
import { gameName } from "../parts/game-name.ts";
import { lazy } from "../parts/lazy.tsx";
import { PlayDialogs } from "./dialogs.tsx";
import { advice, loadAdviceWhenIdle } from "./load-advice.ts";
import { LiveRegion, Notices } from "./notices.tsx";
import { PlayController } from "./play-controller.ts";
import { TableView } from "./table-view.tsx";
import { ControlBar, StatusBar } from "./toolbars.tsx";

const RaceProgress = lazy(async () => (await import("../race/progress-bars.tsx")).RaceProgress);
const DailyBar = lazy(async () => (await import("../contest/daily-bar.tsx")).DailyBar);
const GuideBar = lazy(async () => (await import("../learn/guide-bar.tsx")).GuideBar);
const SharingBar = lazy(async () => (await import("./watch-link.tsx")).SharingBar);

const addressOf = ({ id, variant, seed, topic }: StoredGame): string =>
  seed === null || topic ? `/games/${id}` : `/play/${variant}/${seed}`;

export function PlayScreen({ first }: { first: StoredGame }) {
  const [game, setGame] = useState(first);
  const controller = useMemo(() => new PlayController(game), [game]);
  useLayoutEffect(() => {
    // The home page keeps its address, so that a bookmark of it is not of one deal.
    const address = currentPath() === "/" && game === first ? "/" : addressOf(game);
    history.replaceState({ key: game.key }, "", localAddress(address));
    if (address !== "/") {
      removeHomeText();
      setTitle(gameName(game));
    }
    currentContestKey.value = game.topic;
    return () => controller.close();
  }, [controller]);
  useEffect(loadAdviceWhenIdle, []);
  const dealing = useRef(false);
  const start = async (deal: Deal) => {
    if (dealing.current) return;
    dealing.current = true;
    setGame(await dealGame(deal).finally(() => (dealing.current = false)));
  };
  return (
    <div class="play" key={game.key}>
      <h1 class="unseen">{gameName(game)}</h1>
      <StatusBar controller={controller} />
      <div class="arena">
        <Bars controller={controller} />
        <TableView controller={controller} />
      </div>
      <Notices controller={controller} />
      <ControlBar controller={controller} />
      <LiveRegion announcer={controller.announcer} />
      <PlayDialogs controller={controller} start={start} />
    </div>
  );
}

/** The bars beside the cards: the coach, the guide, the race or daily, and the watch link. */
function Bars({ controller }: { controller: PlayController }) {
  const { session } = controller;
  // The topic can change: a contest game that is forked becomes an ordinary game.
  const topic = useComputed(() => session.game.value.topic).value;
  const [race, day] = [raceOf(topic), dayOf(topic)];
  const isGuided = useComputed(() => {
    const { key, coached } = session.game.value;
    return key === settings.value.guidedGame && !coached;
  }).value;
  const Advice = advice.value?.Advice;
  return (
    <>
      {Advice && <Advice controller={controller} />}
      {isGuided && <GuideBar controller={controller} />}
      {identity.value.id !== null && <SharingBar controller={controller} />}
      {race && <RaceProgress id={race} session={session} />}
      {day && <DailyBar day={day} session={session} />}
    </>
  );
}
