import { t } from "@lingui/core/macro";
import { PACK_SIZE } from "../../engine/cards.ts";
import type { Racer, Room } from "../../sync/races.ts";
import { clockTime } from "../parts/clock-time.ts";
import { BankedCell, MovesCell, RankHeading, ReplayCell } from "../parts/leaderboard.tsx";
import { plainName, racerName } from "./text.ts";

export function Standings({ room: { id, kind, status, racers } }: { room: Room }) {
  const mayCompare = racers.some(({ is_me, has_run, ends_at }) => is_me && has_run && ends_at);
  const started = status === "racing" || status === "over";
  return (
    <section class="panel">
      <h2>
        {started ? t`Standings` : t`Players`}{" "}
        {!started && <small>{t`${{ count: racers.length }} of 8`}</small>}
      </h2>
      {racers.length === 0 && <p class="empty">{t`The room is empty.`}</p>}
      <table class="rows" hidden={racers.length === 0}>
        <thead hidden={!started}>
          <tr>
            {started && <RankHeading />}
            <th class="name">{t`Player`}</th>
            {started && <th class="number">{t`Banked`}</th>}
            {started && <th class="number">{t`Moves`}</th>}
            {started && <th class="number roomy">{t`Time`}</th>}
            {racers.some((racer) => racer.replay) && (
              <th class="number">
                <span class="unseen">{t`Replay`}</span>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {racers.map((racer) => (
            <Row
              key={racer.seat}
              racer={racer}
              kind={kind}
              started={started}
              over={status === "over"}
              comparison={mayCompare ? `/races/${id}/beside/${racer.seat}` : undefined}
            />
          ))}
        </tbody>
      </table>
      {started && <p class="help">{t`A result counts the moves up to its last banked card.`}</p>}
      {racers.some(({ ghost }) => ghost) && (
        <p class="help">{t`A recorded run is replayed at its own pace, and counted to the time limit. A machine is a program that sees only the cards that you could see.`}</p>
      )}
    </section>
  );
}

interface RowProps {
  racer: Racer;
  kind: Room["kind"];
  started: boolean;
  over: boolean;
  /** The address of this racer's game beside the player's, once the player may see it. */
  comparison: string | undefined;
}

function Row({ racer, kind, started, over, comparison }: RowProps) {
  const { rank, banked, seconds, replay, rows_left: rows } = racer;
  const won = banked === PACK_SIZE;
  const playing = started && !over && !won && !racer.has_run;
  const absent = kind === "challenge" ? t`Has yet to run` : t`Not at the table`;
  const canCompare = !racer.is_me && (racer.ghost || (racer.has_run && racer.moves > 0));
  return (
    <tr class={racer.is_me ? "me" : ""} aria-current={racer.is_me}>
      {started && <td class="number">{rank ?? "–"}</td>}
      <td class="name">
        <bdi>{racerName(racer)}</bdi> {racer.is_me && racer.guest_number && t`(you)`}
        <small>
          {!started && kind === "room" && racer.is_host && t`Host`}
          {racer.gave_up && !won && kind !== "challenge" && t`Gave up`}
          {playing && (rows === null ? absent : t`Rows left: ${rows}`)}
        </small>
        {comparison && canCompare && (
          <a class="compare" href={comparison}>{t`See it beside yours`}</a>
        )}
      </td>
      {started && <BankedCell banked={banked} />}
      {started && (
        <MovesCell moves={playing ? racer.counted_moves : racer.result_moves} seconds={seconds} />
      )}
      {started && <td class="number roomy">{seconds === null ? "–" : clockTime(seconds)}</td>}
      {replay && <ReplayCell id={replay} moves={racer.result_moves} player={plainName(racer)} />}
    </tr>
  );
}
