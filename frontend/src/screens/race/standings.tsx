import { t } from "@lingui/core/macro";
import { PACK_SIZE } from "../../engine/cards.ts";
import type { Racer, Room } from "../../sync/races.ts";
import { clockTime } from "../parts/format.ts";
import { BankedCell, MovesCell, RankHeading, ReplayCell } from "../parts/leaderboard.tsx";
import { plainName, racerName } from "./text.ts";

export function Standings({ room: { status, racers } }: { room: Room }) {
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
            <Row key={racer.seat} racer={racer} started={started} over={status === "over"} />
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Row({ racer, started, over }: { racer: Racer; started: boolean; over: boolean }) {
  const { rank, banked, seconds, replay, rows_left: rows } = racer;
  const won = banked === PACK_SIZE;
  const playing = started && !over && !won && !racer.gave_up;
  return (
    <tr class={racer.is_me ? "me" : ""} aria-current={racer.is_me}>
      {started && <td class="number">{rank ?? "–"}</td>}
      <td class="name">
        <bdi>{racerName(racer)}</bdi>
        <small>
          {!started && racer.is_host && t`Host`}
          {racer.gave_up && !won && t`Gave up`}
          {playing && (rows === null ? t`Not at the table` : t`Rows left: ${rows}`)}
        </small>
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
