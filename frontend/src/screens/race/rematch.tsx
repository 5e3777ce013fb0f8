import { t } from "@lingui/core/macro";
import { actInRoom, fetchRoom, type Room } from "../../sync/races.ts";
import { ActionButton, ActionProblem, useAction } from "../parts/action-button.tsx";
import { useLoaded } from "../parts/hooks.ts";
import { raceNowPath } from "./race-now.tsx";
import { isStillRacing, SPRINT_MINUTES } from "./text.ts";
import { myRacer, racesNeedConnection } from "./use-room.ts";

export function Rematch({ room }: { room: Room }) {
  if (room.kind === "room") return <RoomRematch room={room} />;
  if (room.kind === "now") return <RaceAgain room={room} />;
  return (
    <a class="button primary" href="/races">
      {t`Another race`}
    </a>
  );
}

function RaceAgain({ room }: { room: Room }) {
  const action = useAction(racesNeedConnection());
  const again = () => raceNowPath(room.variant, room.minutes === SPRINT_MINUTES);
  return (
    <>
      <ActionButton action={action} work={again} class="primary">
        {t`Race again`}
      </ActionButton>
      <ActionProblem action={action} />
    </>
  );
}

/** A button to join the rematch, or a link to watch it if it has started. */
function RoomRematch({ room }: { room: Room }) {
  const action = useAction(racesNeedConnection());
  const { rematch, rematch_status: status } = room;
  const started = rematch !== null && status !== "waiting";
  const { value: next } = useLoaded(
    async () => (started ? fetchRoom(rematch) : undefined),
    [rematch, status],
  );
  const meThere = next && myRacer(next);
  const racingThere = meThere && (status === "starting" || isStillRacing(next, meThere));
  const seated = myRacer(room) !== undefined;
  const takeSeat = async () => `/races/${(await actInRoom(room.id, "rematch")).id}`;
  return (
    <>
      {seated && !racingThere && (
        <ActionButton action={action} work={takeSeat} class="primary">
          {started ? t`Join the next race` : rematch ? t`Join the rematch` : t`Rematch`}
        </ActionButton>
      )}
      {rematch && (started || !seated) && (
        <a class="button" href={`/races/${rematch}`}>
          {t`See the rematch`}
        </a>
      )}
      <ActionProblem action={action} />
    </>
  );
}
