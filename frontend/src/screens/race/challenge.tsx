import { plural, t } from "@lingui/core/macro";
import { actInRoom } from "../../sync/races.ts";
import { ActionButton, ActionProblem, useAction } from "../parts/action-button.tsx";
import { ConfirmedAction } from "../parts/confirmed-action.tsx";
import { localDateAndTime } from "../parts/format.ts";
import { useSecondsUntil } from "../parts/server-clock.ts";
import { ShareLink } from "../parts/share-link.tsx";
import { GiveUp } from "./give-up.tsx";
import type { StageProps } from "./room.tsx";
import { ownResultText, plainName } from "./text.ts";
import { racesNeedConnection, raceTablePath } from "./use-room.ts";

/** A challenge while it is open: before the player's run, during it, or after it. */
export function OpenChallenge({ room, me, refresh }: StageProps) {
  const action = useAction(racesNeedConnection());
  const run = async () => {
    if (!me) await actInRoom(room.id, "join").finally(refresh);
    return raceTablePath(room.id);
  };
  const end = () => actInRoom(room.id, "end").finally(refresh);
  const secondsLeft = useSecondsUntil(room.ends_at);
  const host = room.racers.find(({ is_host }) => is_host);
  const isRunning = me?.ends_at && !me.has_run;
  const mayStart = me ? !me.ends_at && !me.has_run : !room.full;
  return (
    <>
      {host && !me && <h2>{t`${{ name: plainName(host) }} challenges you.`}</h2>}
      {mayStart && (
        <p>
          {plural(
            { minutes: room.minutes },
            {
              one: "Everybody gets the same deal and one run of # minute, whenever they like. Your clock starts when you press the button, and never pauses.",
              other:
                "Everybody gets the same deal and one run of # minutes, whenever they like. Your clock starts when you press the button, and never pauses.",
            },
          )}
        </p>
      )}
      {mayStart && secondsLeft < 60 * room.minutes && (
        <p class="note">{t`The challenge closes sooner than that, so your run will be shorter.`}</p>
      )}
      {!me && room.full && <p>{t`This challenge is full: it takes eight players.`}</p>}
      {me?.has_run && <h2 role="status">{ownResultText(room, me)}</h2>}
      {(mayStart || isRunning) && (
        <div class="actions">
          <ActionButton action={action} work={run} class="primary">
            {isRunning ? t`Go to your table` : t`Start my run`}
          </ActionButton>
          {isRunning && <GiveUp room={room} refresh={refresh} />}
        </div>
      )}
      <p class="starting">
        {t`The fastest win takes it, or else the most cards banked. It is open until ${{ moment: localDateAndTime(room.ends_at as string) }}.`}{" "}
        {t`It does not change your rating.`}
      </p>
      {me && !room.full && (
        <>
          <p>{t`Send this link to those you want to race.`}</p>
          <ShareLink path={`/races/${room.id}`} label={t`Link to this race`} />
        </>
      )}
      {me?.is_host && !isRunning && (
        <div class="actions starting">
          <ConfirmedAction
            label={t`End the challenge now`}
            question={t`End the challenge?`}
            no={t`Keep it open`}
            yes={t`Yes, end it`}
            needsConnection={racesNeedConnection()}
            work={end}
          >
            {t`Nobody can run after that, and the replays and reviews open.`}
          </ConfirmedAction>
        </div>
      )}
      <ActionProblem action={action} />
    </>
  );
}
