// The player's run beside a rival's, move for move. It opens where the two parted.

import "../../style/comparison.css";
import { t } from "@lingui/core/macro";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { setTitle } from "../../browser/page.ts";
import { play } from "../../engine/moves.ts";
import { parseMove } from "../../engine/notation.ts";
import { banked, EMPTY_FOUNDATIONS, type Position } from "../../engine/position.ts";
import { getVariant } from "../../engine/variants.ts";
import { moveText } from "../../session/table-text.ts";
import { api, type Schemas } from "../../sync/api.ts";
import { answerTo } from "../../sync/http.ts";
import { fetchRoom } from "../../sync/races.ts";
import { bankedText } from "../contest/text.ts";
import { racerName } from "../race/text.ts";
import { PlaybackControls, useCursor } from "./playback-controls.tsx";
import { PositionTable } from "./position-table.tsx";
import { ViewerHeader } from "./viewer-header.tsx";

export async function openRaceComparison(id: string, seat: number) {
  const params = { path: { race_id: id, seat } };
  const [room, comparison] = await Promise.all([
    fetchRoom(id),
    answerTo(api.GET("/api/v1/races/{race_id}/comparison/{seat}", { params })),
  ]);
  const rival = room.racers.find((racer) => racer.seat === seat);
  return <Comparison {...comparison} name={rival ? racerName(rival) : ""} exit={`/races/${id}`} />;
}

export async function openDailyComparison(day: string) {
  const params = { path: { day } };
  const comparison = await answerTo(api.GET("/api/v1/daily/{day}/comparison", { params }));
  return <Comparison {...comparison} name={t`The winner`} exit={`/daily/${day}`} />;
}

function Comparison(props: Schemas["Comparison"] & { name: string; exit: string }) {
  const { variant, own, rival, shared_moves: shared } = props;
  const length = Math.max(own.moves.length, rival.moves.length);
  const cursor = useCursor(length);
  const goToParting = () => {
    cursor.setPlaying(false);
    cursor.goTo(shared);
  };
  useLayoutEffect(goToParting, []);
  setTitle(t`Side by side`);
  const sides = { variant, at: cursor.at, spoken: !cursor.playing };
  return (
    <div class="play viewer">
      <ViewerHeader title={t`Side by side`}>
        <a href={props.exit}>{t`Leave`}</a>
      </ViewerHeader>
      <div class="compared">
        <Side name={t`You`} run={own} {...sides} />
        <Side name={props.name} run={rival} {...sides} />
      </div>
      <footer>
        <p class="parting">
          {shared === length ? (
            t`The two games are the same.`
          ) : (
            <button type="button" onClick={goToParting}>
              {shared === Math.min(own.moves.length, rival.moves.length)
                ? t`The same until one game stopped`
                : t`The games parted at move ${{ number: shared + 1 }}`}
            </button>
          )}
        </p>
        <PlaybackControls cursor={cursor} />
      </footer>
    </div>
  );
}

interface SideProps {
  name: string;
  variant: string;
  run: Schemas["ComparedRun"];
  at: number;
  spoken: boolean;
}

function Side({ name, variant, run, at, spoken }: SideProps) {
  const positions = useMemo(() => {
    let position: Position = {
      variant: getVariant(variant),
      ...run.opening,
      foundations: EMPTY_FOUNDATIONS,
    };
    return [position, ...run.moves.map((move) => (position = play(position, parseMove(move))))];
  }, [run]);
  const position = positions[Math.min(at, run.moves.length)];
  const next = run.moves[at];
  return (
    <div>
      <p>
        <b>
          <bdi>{name}</bdi>
        </b>
        , {bankedText(banked(position))}.{" "}
        {next
          ? t`Next: ${{ move: moveText(position, parseMove(next), false) }}.`
          : t`This game ends here.`}
      </p>
      <PositionTable label={name} position={position} spoken={spoken} />
    </div>
  );
}
