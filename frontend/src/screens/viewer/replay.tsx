import { t } from "@lingui/core/macro";
import { useMemo } from "preact/hooks";
import { setTitle } from "../../browser/page.ts";
import { getVariant } from "../../engine/variants.ts";
import { richText } from "../../locale/rich-text.ts";
import { identity } from "../../store/identity.ts";
import { api, gamePath, type Schemas } from "../../sync/api.ts";
import { answerTo } from "../../sync/http.ts";
import { resultsPage } from "../../sync/topics.ts";
import { gameName } from "../parts/game-name.ts";
import { linkTo } from "../parts/inline.tsx";
import { plainName } from "../race/text.ts";
import { PlaybackControls, useCursor } from "./playback-controls.tsx";
import { positionsOf } from "./positions.ts";
import { ReadOnlyTable } from "./read-only-table.tsx";

export async function openReplay(id: string) {
  const replay = await answerTo(api.GET("/api/v1/replays/{game_id}", gamePath(id)));
  // A leaderboard links with ?to=N, to end the replay at the last move that counted.
  const length = Number(new URLSearchParams(location.search).get("to"));
  return (
    <Replay replay={length > 0 ? { ...replay, moves: replay.moves.slice(0, length) } : replay} />
  );
}

function Replay({ replay }: { replay: Schemas["Replay"] }) {
  const { id, seed, player, is_bot, moves } = replay;
  const name = player ?? (replay.guest_number ? plainName(replay) : t`A guest`);
  const variant = getVariant(replay.variant);
  const positions = useMemo(() => positionsOf({ variant, seed }, moves), [replay]);
  const cursor = useCursor(moves.length);
  setTitle(t`Replay of ${{ game: gameName(replay) }}`);
  return (
    <ReadOnlyTable
      title={richText(t`<player>${name}</player> at <game>${{ game: gameName(replay) }}</game>`, {
        player: (text) => (
          <>
            {player ? linkTo(`/players/${encodeURIComponent(player)}`)(text) : text}
            {is_bot && ` ${t`(bot)`}`}
          </>
        ),
        game: linkTo(resultsPage(replay)),
      })}
      links={
        <>
          {player && player !== identity.value.name && (
            <a href={`/replays/${id}/report`}>{t`Report`}</a>
          )}
          <a href={`/play/${variant.id}/${seed}`}>{t`Try this deal`}</a>
        </>
      }
      position={positions[cursor.at]}
      spoken={!cursor.playing}
    >
      <PlaybackControls cursor={cursor} />
    </ReadOnlyTable>
  );
}
