import { actInRoom } from "../../sync/races.ts";
import { ActionButton, ActionProblem, useAction } from "../parts/action-button.tsx";
import { useSecondsUntil } from "../parts/server-clock.ts";
import { ShareLink } from "../parts/share-link.tsx";
import type { StageProps } from "./room.tsx";
import { NEEDS_CONNECTION } from "./use-room.ts";

export function Lobby(props: StageProps) {
  if (props.me) return <Seated {...props} />;
  return props.room.full ? <Full /> : <Invitation {...props} />;
}

const Full = () => (
  <p role="status">
    This room is full: a race takes eight players. You can stay to watch, or{" "}
    <a href="/races">make a room of your own</a>.
  </p>
);

function Invitation({ room, refresh }: StageProps) {
  const action = useAction(NEEDS_CONNECTION);
  const join = () => actInRoom(room.id, "join").finally(refresh);
  return (
    <>
      <p>Everyone gets the same deal, proved winnable. The first to win takes the race.</p>
      <ActionButton action={action} work={join} class="primary">
        Join the race
      </ActionButton>
      <ActionProblem action={action} />
    </>
  );
}

function Seated({ room, me, refresh }: StageProps) {
  const action = useAction(NEEDS_CONNECTION);
  const act = (what: "start" | "leave") => () => actInRoom(room.id, what).finally(refresh);
  const wait = useSecondsUntil(room.anyone_may_start_at);
  const alone = room.racers.length < 2;
  const mayStart = !alone && (me?.is_host || wait === 0);
  return (
    <>
      {room.full ? (
        <p>The room is full. Anyone with this link can watch.</p>
      ) : (
        <p>Send this link to those you want to race.</p>
      )}
      <ShareLink path={`/races/${room.id}`} label="Link to this race" />
      <p class="actions starting">
        <ActionButton action={action} work={act("start")} class="primary" disabled={!mayStart}>
          Start the race
        </ActionButton>
        <ActionButton action={action} work={act("leave")}>
          Leave
        </ActionButton>
        {alone && <span class="help">Waiting for a second player.</span>}
        {!alone && !mayStart && (
          <span class="help">The host starts it, or you can in {wait} s.</span>
        )}
      </p>
      <ActionProblem action={action} />
    </>
  );
}
