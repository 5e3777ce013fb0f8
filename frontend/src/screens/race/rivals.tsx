import { useEffect } from "preact/hooks";
import { PACK_SIZE } from "../../engine/cards.ts";
import { counted } from "../../session/words.ts";
import { catchUp } from "../../sync/loop.ts";
import type { Racer, Room } from "../../sync/races.ts";
import { clockTime } from "../parts/format.ts";
import { useSecondsUntil } from "../parts/hooks.ts";
import { outcomeWords, useRoom } from "./live.ts";

/** Everyone's progress, above a racer's table. */
export function Rivals({ id, gameKey }: { id: string; gameKey: string }) {
  const { room } = useRoom(id);
  const over = room?.status === "over";
  useEffect(() => {
    // The seal has ended, so the game can now have its seed.
    if (over) catchUp(gameKey);
  }, [over]);
  if (!room) return null;
  return (
    <>
      <ul>
        {room.racers
          .toSorted((one, other) => one.seat - other.seat)
          .map((racer) => (
            <Rival key={racer.seat} racer={racer} />
          ))}
      </ul>
      <p>
        <b role="status">{outcomeWords(room)}</b>
        {!over && <TimeLeft room={room} />}
        <a href={`/races/${id}`}>{room.rematch ? "Rematch" : over ? "Results" : "Standings"}</a>
      </p>
    </>
  );
}

const TimeLeft = ({ room }: { room: Room }) => (
  <span role="timer">{clockTime(useSecondsUntil(room.ends_at as string, room.now))} left</span>
);

function Rival({ racer }: { racer: Racer }) {
  const { banked_now: banked, moves, rows_left: rows } = racer;
  const progress = rows === null ? ["away"] : [counted(moves, "move"), counted(rows, "row")];
  return (
    <li class={racer.is_me ? "me" : ""}>
      <span>{racer.is_me ? "You" : racer.name}</span>
      <b>{banked === PACK_SIZE ? "Won" : banked}</b>
      <progress max={PACK_SIZE} value={banked} aria-label={`${racer.name}’s cards banked`} />
      <small>
        {(racer.gave_up ? ["gave up"] : progress).map((words) => (
          <span key={words}>{words}</span>
        ))}
      </small>
    </li>
  );
}
