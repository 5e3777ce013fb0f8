import "../../style/race.css";
import { plural, t } from "@lingui/core/macro";
import { useEffect } from "preact/hooks";
import { PACK_SIZE } from "../../engine/cards.ts";
import { moveCount } from "../../locale/counts.ts";
import type { Session } from "../../session/session.ts";
import { isSealed } from "../../store/game.ts";
import { fetchContestResult } from "../../sync/contests.ts";
import { catchUp } from "../../sync/loop.ts";
import type { Racer, Room } from "../../sync/races.ts";
import { TableMessage } from "../contest/table-message.tsx";
import {
  exclusionText,
  lateMoveText,
  laterMovesText,
  playOnText,
  unconfirmedEndText,
} from "../contest/text.ts";
import { clockTime } from "../parts/clock-time.ts";
import { useSecondsUntil } from "../parts/server-clock.ts";
import { useLive } from "../parts/use-live.ts";
import { Rematch } from "./rematch.tsx";
import { isStillRacing, leaderText, ownResultText, racerName, winnerText } from "./text.ts";
import { myRacer, useRoom } from "./use-room.ts";

/** Each racer's progress beside the table, and a message when the player's race ends. */
export function RaceProgress({ id, session }: { id: string; session: Session }) {
  const game = session.game.value;
  const { room, error } = useRoom(id);
  const over = !isSealed(game) || room?.status === "over";
  const { value: contestResult } = useLive(() => fetchContestResult(game.id), [game.id, over]);
  const me = room && myRacer(room);
  const storedEnd = game.contest?.counts_until ?? game.sealedUntil;
  const left = useSecondsUntil(me?.ends_at ?? room?.ends_at ?? (error ? storedEnd : null));
  useEffect(() => {
    // The server publishes the seed when the race ends, so fetch the game again.
    if (over && isSealed(game)) catchUp(game.key);
  }, [over]);
  if (!room && error === undefined) return null;

  const playing = game.mostBanked < PACK_SIZE;
  const ended = over || left === 0;
  const excluded = contestResult?.excluded && exclusionText(contestResult.excluded);
  const endedText =
    room?.kind === "challenge" && !over ? t`Your time is up.` : t`The race is over.`;
  const state = ended ? endedText : me?.gave_up && t`You gave up.`;
  const link = <a href={`/races/${id}`}>{over ? t`Results` : t`Standings`}</a>;
  return (
    <>
      <section class="rivals" aria-label={t`The race`}>
        <ul data-crowded={room && room.racers.length > 2}>
          {room?.racers
            .toSorted((one, other) => one.seat - other.seat)
            .filter(({ is_me, ends_at }) => is_me || ends_at || room.kind !== "challenge")
            .map((racer) => (
              <RacerProgress key={racer.seat} room={room} racer={racer} />
            ))}
        </ul>
        <p data-ended={Boolean(state || excluded)}>
          <span role="status">
            {state} <b>{room && winnerText(room)}</b>{" "}
            {excluded || (state && playing && laterMovesText())}
          </span>
          {/* It changes too often to be read out each time. */}
          {room && !state && !room.decided && playing && leaderText(room)}
        </p>
        {!ended && <span role="timer">{t`${{ time: clockTime(left) }} left`}</span>}
        {link}
      </section>
      {playing && room && me && !isStillRacing(room, me) && (
        <TableMessage
          title={room.status === "over" ? t`The race is over` : t`Your race has ended`}
          sentences={[
            me.gave_up ? t`You gave up.` : "",
            winnerText(room),
            excluded || ownResultText(room, me),
            excluded ? "" : lateMoveText(game.log.length - me.counted_moves),
            playOnText(),
          ]}
        >
          <a class="button" href={`/races/${id}`}>
            {t`See everyone’s results`}
          </a>
          <Rematch room={room} />
        </TableMessage>
      )}
      {playing && !over && !me?.gave_up && left === 0 && error !== undefined && (
        <TableMessage title={t`Time is up`} sentences={[unconfirmedEndText()]} />
      )}
    </>
  );
}

function RacerProgress({ room, racer }: { room: Room; racer: Racer }) {
  const { banked, counted_moves: moves, rows_left: rows } = racer;
  const gaveUp = racer.gave_up && banked < PACK_SIZE;
  let progress = [moveCount(moves)];
  if (gaveUp) progress = [t`gave up`];
  else if (rows === null) progress = [t`away`];
  else if (isStillRacing(room, racer))
    progress.push(plural(rows, { one: "# row", other: "# rows" }));
  return (
    <li class={racer.is_me ? "me" : ""} data-gave-up={gaveUp}>
      <span>
        <bdi>{racer.is_me ? t`You` : racerName(racer)}</bdi>
      </span>
      <b>{banked === PACK_SIZE ? t`Won` : banked}</b>
      <progress
        max={PACK_SIZE}
        value={banked}
        aria-label={t`${{ name: racerName(racer) }}’s cards banked`}
      />
      <small>{progress.join(", ")}</small>
    </li>
  );
}
