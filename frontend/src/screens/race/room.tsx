import "../../style/race.css";
import { plural, t } from "@lingui/core/macro";
import { useEffect, useRef } from "preact/hooks";
import { setTitle } from "../../browser/page.ts";
import { richText } from "../../locale/rich-text.ts";
import type { Racer, Room } from "../../sync/races.ts";
import { lateMoveText } from "../contest/text.ts";
import { ActionButton, ActionProblem, useAction } from "../parts/action-button.tsx";
import { clockTime } from "../parts/clock-time.ts";
import { ErrorPage } from "../parts/error-message.tsx";
import { localDateAndTime } from "../parts/format.ts";
import { bold, linkTo, timer } from "../parts/inline.tsx";
import { useSecondsUntil } from "../parts/server-clock.ts";
import { isTemporary } from "../parts/use-live.ts";
import { ReviewLink } from "../play/review-link.tsx";
import { OpenChallenge } from "./challenge.tsx";
import { GiveUp } from "./give-up.tsx";
import { Lobby } from "./lobby.tsx";
import { Rematch } from "./rematch.tsx";
import { Standings } from "./standings.tsx";
import { isStillRacing, ownResultText, raceTitle, SPRINT_MINUTES, winnerText } from "./text.ts";
import { myRacer, racesNeedConnection, raceTablePath, useRoom } from "./use-room.ts";

export interface StageProps {
  room: Room;
  me: Racer | undefined;
  refresh: () => void;
  /** Whether this page saw the room before its race began. */
  sawStart: boolean;
}

export function RoomScreen({ id }: { id: string }) {
  const { room, error, refresh } = useRoom(id);
  const sawStart = useRef(false);
  if (error !== undefined && !(room && isTemporary(error))) return <ErrorPage error={error} />;
  if (!room) return null;
  sawStart.current ||= room.status === "waiting" || room.status === "starting";
  const title = raceTitle(room);
  setTitle(title);
  const racing = room.kind === "challenge" ? OpenChallenge : Running;
  const Stage = { waiting: Lobby, starting: Countdown, racing, over: Over }[room.status];
  return (
    <div class="page">
      <p class="kicker">
        {plural({ minutes: room.minutes }, { one: "# minute at most", other: "# minutes at most" })}
      </p>
      <h1>{title}</h1>
      <section class="panel">
        <Stage room={room} me={myRacer(room)} refresh={refresh} sawStart={sawStart.current} />
        <p class="problem" role="alert">
          {error !== undefined && t`The connection is lost. Trying again…`}
        </p>
      </section>
      <Standings room={room} />
    </div>
  );
}

function Countdown({ room }: StageProps) {
  const seconds = useSecondsUntil(room.starts_at) || "…";
  return (
    <>
      <p class="countdown" role="status">
        {richText(t`Starting in <b>${seconds}</b>`, { b: bold })}
      </p>
      <p class="countdown">
        {room.minutes <= SPRINT_MINUTES
          ? t`Move as many cards to the foundations as you can before the time is up.`
          : t`The first to move all the cards to the foundations wins.`}
      </p>
    </>
  );
}

function Running({ room, me, refresh, sawStart }: StageProps) {
  const left = useSecondsUntil(room.ends_at);
  const action = useAction(racesNeedConnection());
  const stillIn = me && isStillRacing(room, me);
  const play = () => raceTablePath(room.id);
  useEffect(() => {
    // Redirect only players who saw the countdown, or Back from the table would redirect again.
    if (sawStart && stillIn) action.on(play)();
  }, []);
  if (left === 0) return <h2 role="status">{t`Time is up. Waiting for the result…`}</h2>;
  return (
    <>
      <h2 role="status">{winnerText(room) || t`The race is on.`}</h2>
      {me && !stillIn && <OwnResult room={room} me={me} />}
      <p>
        {richText(
          room.kind === "now"
            ? t`It closes in <b>${{ time: clockTime(left) }}</b>, or once everyone has won or given up.`
            : t`It closes in <b>${{ time: clockTime(left) }}</b>, or once everyone has won or given up. Then the replays open.`,
          { b: timer },
        )}
      </p>
      {!me && (
        <p>
          {richText(t`It has started, so you can only watch, or <a>make a room of your own</a>.`, {
            a: linkTo("/races"),
          })}
        </p>
      )}
      <div class="actions">
        {stillIn ? (
          <>
            <ActionButton action={action} work={play} class="primary">
              {t`Go to your table`}
            </ActionButton>
            <GiveUp room={room} refresh={refresh} />
            <ActionProblem action={action} />
          </>
        ) : (
          <Rematch room={room} />
        )}
      </div>
    </>
  );
}

const Over = ({ room, me }: StageProps) => (
  <>
    <h2 role="status">{winnerText(room)}</h2>
    {me && <OwnResult room={room} me={me} />}
    <div class="actions">
      <Rematch room={room} />
      {room.seed ? (
        <a class="button" href={`/play/${room.variant}/${room.seed}`}>
          {t`Play this deal`}
        </a>
      ) : (
        <span class="help">{t`Others may still race this deal, so the coach can look at your game only after ${{ moment: localDateAndTime(room.sealed_until as string) }}.`}</span>
      )}
      {me?.replay && <ReviewLink game={{ id: me.replay }} />}
      {room.par && (
        <span class="help">{t`The solver’s best known win has ${{ par: room.par }} moves.`}</span>
      )}
    </div>
  </>
);

const OwnResult = ({ room, me }: { room: Room; me: Racer }) => (
  <p>
    {me.gave_up && t`You gave up.`}{" "}
    {me.rows_left === null ? t`You did not come to the table.` : ownResultText(room, me)}{" "}
    {lateMoveText(me.late_moves)}
  </p>
);
