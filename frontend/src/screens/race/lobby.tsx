import { plural, t } from "@lingui/core/macro";
import { richText } from "../../locale/rich-text.ts";
import { actInRoom } from "../../sync/races.ts";
import { ActionButton, ActionProblem, useAction } from "../parts/action-button.tsx";
import { linkTo } from "../parts/inline.tsx";
import { useSecondsUntil } from "../parts/server-clock.ts";
import { ShareLink } from "../parts/share-link.tsx";
import type { StageProps } from "./room.tsx";
import { racesNeedConnection } from "./use-room.ts";

export function Lobby(props: StageProps) {
  if (props.me) return <Seated {...props} />;
  return props.room.full ? <Full /> : <Invitation {...props} />;
}

const Full = () => (
  <p role="status">
    {richText(
      t`This room is full: a race takes eight players. You can stay to watch, or <a>make a room of your own</a>.`,
      { a: linkTo("/races") },
    )}
  </p>
);

function Invitation({ room, refresh }: StageProps) {
  const action = useAction(racesNeedConnection());
  const join = () => actInRoom(room.id, "join").finally(refresh);
  return (
    <>
      <p>{t`Everyone gets the same deal, which is proved to be winnable. The first to win takes the race.`}</p>
      <ActionButton action={action} work={join} class="primary">
        {t`Join the race`}
      </ActionButton>
      <ActionProblem action={action} />
    </>
  );
}

function Seated({ room, me, refresh }: StageProps) {
  const action = useAction(racesNeedConnection());
  const act = (what: "start" | "leave") => () => actInRoom(room.id, what).finally(refresh);
  const wait = useSecondsUntil(room.anyone_may_start_at);
  const alone = room.racers.length < 2;
  const mayStart = !alone && (me?.is_host || wait === 0);
  return (
    <>
      {room.full ? (
        <p>{t`The room is full. Anyone with this link can watch.`}</p>
      ) : (
        <p>{t`Send this link to those you want to race.`}</p>
      )}
      <ShareLink path={`/races/${room.id}`} label={t`Link to this race`} />
      <p class="actions starting">
        <ActionButton action={action} work={act("start")} class="primary" disabled={!mayStart}>
          {t`Start the race`}
        </ActionButton>
        <ActionButton action={action} work={act("leave")}>
          {t`Leave`}
        </ActionButton>
        {alone && <span class="help">{t`Waiting for a second player.`}</span>}
        {!alone && !mayStart && (
          <span class="help">
            {plural(
              { seconds: wait },
              {
                one: "The host starts it, or you can in # second.",
                other: "The host starts it, or you can in # seconds.",
              },
            )}
          </span>
        )}
      </p>
      <ActionProblem action={action} />
    </>
  );
}
