import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Deal } from "../../engine/seeds.ts";
import { setTitle } from "../../page.ts";
import { dealGame } from "../../session/open.ts";
import type { StoredGame } from "../../store/game.ts";
import { raceOf } from "../../sync/leaderboards.ts";
import { stockUp } from "../../sync/pool.ts";
import { useLoaded } from "../parts/hooks.ts";
import { gameName } from "../parts/names.ts";
import { Controls, Status } from "./bars.tsx";
import { Felt } from "./felt.tsx";
import { Notices, Spoken } from "./notices.tsx";
import { Sheets } from "./sheets.tsx";
import { Sitting } from "./sitting.ts";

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
    return () => sitting.close();
  }, [sitting]);
  useLoaded(() => stockUp(sitting.session.position.peek().variant), [sitting]);
  const race = game.seed === null && raceOf(game.topic);
  const start = async (deal: Deal) => setGame(await dealGame(deal));
  return (
    <div class="play" key={game.key}>
      <h1 class="unseen">{gameName(game)}</h1>
      <Status sitting={sitting} />
      {race ? <Arena sitting={sitting} race={race} /> : <Felt sitting={sitting} />}
      <Notices sitting={sitting} />
      <Controls sitting={sitting} />
      <Spoken voice={sitting.voice} />
      <Sheets sitting={sitting} start={start} />
    </div>
  );
}

function Arena({ sitting, race }: { sitting: Sitting; race: string }) {
  const { value: loaded } = useLoaded(() => import("../race/rivals.tsx"), []);
  return (
    <div class="arena">
      <section class="rivals" aria-label="The race">
        {loaded && <loaded.Rivals id={race} gameKey={sitting.session.game.peek().key} />}
      </section>
      <Felt sitting={sitting} />
    </div>
  );
}
