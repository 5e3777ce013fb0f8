import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Deal } from "../../engine/seeds.ts";
import { setTitle } from "../../page.ts";
import { dealGame } from "../../session/open.ts";
import type { StoredGame } from "../../store/game.ts";
import { Controls, gameName, Status } from "./bars.tsx";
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
  const start = async (deal: Deal) => setGame(await dealGame(deal));
  return (
    <div class="play" key={game.key}>
      <h1 class="unseen">{gameName(game)}</h1>
      <Status sitting={sitting} />
      <Felt sitting={sitting} />
      <Notices sitting={sitting} />
      <Controls sitting={sitting} />
      <Spoken voice={sitting.voice} />
      <Sheets sitting={sitting} start={start} />
    </div>
  );
}
