import { useComputed } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { setTitle } from "../../browser/page.ts";
import type { Deal } from "../../engine/seeds.ts";
import { dealGame } from "../../session/open-game.ts";
import type { StoredGame } from "../../store/game.ts";
import { identity } from "../../store/identity.ts";
import { stockUp } from "../../sync/deal-pool.ts";
import { dayOf, raceOf } from "../../sync/leaderboards.ts";
import { topicOnTable } from "../contest/current-contest.ts";
import { gameName } from "../parts/game-name.ts";
import { useLoaded } from "../parts/hooks.ts";
import { lazy } from "../parts/lazy.tsx";
import { Sheets } from "./dialogs.tsx";
import { Notices, Spoken } from "./notices.tsx";
import { Sitting } from "./play-controller.ts";
import { Felt } from "./table-view.tsx";
import { Controls, Status } from "./toolbars.tsx";

const Rivals = lazy(async () => (await import("../race/progress-bars.tsx")).Rivals);
const DailyBar = lazy(async () => (await import("../contest/daily-bar.tsx")).DailyBar);
const SharingBar = lazy(async () => (await import("./watch-link.tsx")).SharingBar);

const addressOf = ({ id, variant, seed, topic }: StoredGame): string =>
  seed === null || topic ? `/games/${id}` : `/play/${variant}/${seed}`;

export function PlayScreen({ first }: { first: StoredGame }) {
  const [game, setGame] = useState(first);
  const sitting = useMemo(() => new Sitting(game), [game]);
  useLayoutEffect(() => {
    // The home page keeps its address, so that a bookmark of it is not of one deal.
    const address = location.pathname === "/" && game === first ? "/" : addressOf(game);
    history.replaceState({ key: game.key }, "", address);
    if (address !== "/") setTitle(gameName(game));
    topicOnTable.value = game.topic;
    return () => sitting.close();
  }, [sitting]);
  useLoaded(() => stockUp(sitting.session.position.peek().variant), [sitting]);
  const dealing = useRef(false);
  const start = async (deal: Deal) => {
    if (dealing.current) return;
    dealing.current = true;
    setGame(await dealGame(deal).finally(() => (dealing.current = false)));
  };
  return (
    <div class="play" key={game.key}>
      <h1 class="unseen">{gameName(game)}</h1>
      <Status sitting={sitting} />
      <div class="arena">
        <Bars sitting={sitting} />
        <Felt sitting={sitting} />
      </div>
      <Notices sitting={sitting} />
      <Controls sitting={sitting} />
      <Spoken voice={sitting.voice} />
      <Sheets sitting={sitting} start={start} />
    </div>
  );
}

/** What stands beside the cards: the game's contest, and who else can see it. */
function Bars({ sitting }: { sitting: Sitting }) {
  const { session } = sitting;
  // A contest's game that two devices took different ways goes on as a plain one.
  const topic = useComputed(() => session.game.value.topic).value;
  const [race, day] = [raceOf(topic), dayOf(topic)];
  return (
    <>
      {identity.value.id !== null && <SharingBar sitting={sitting} />}
      {race && <Rivals id={race} session={session} />}
      {day && <DailyBar day={day} session={session} />}
    </>
  );
}
