import { useEffect, useRef, useState } from "preact/hooks";
import { PACK_SIZE } from "../../engine/cards.ts";
import { getVariant } from "../../engine/variants.ts";
import { setTitle } from "../../page.ts";
import { counted } from "../../session/words.ts";
import { actInRoom, fetchRaceGame, type Racer, type Room } from "../../sync/races.ts";
import { Dialog } from "../parts/dialog.tsx";
import { clockTime } from "../parts/format.ts";
import { useSecondsUntil } from "../parts/hooks.ts";
import { explain, Problem } from "../parts/problem.tsx";
import { ShareLink } from "../parts/share.tsx";
import { outcomeWords, useRoom } from "./live.ts";
import { Standings } from "./standings.tsx";

interface StageProps {
  room: Room;
  me: Racer | undefined;
  act: (action: Parameters<typeof actInRoom>[1] | "play") => () => void;
}

export function RoomScreen({ id }: { id: string }) {
  const { room, error, refresh } = useRoom(id);
  const [problem, setProblem] = useState("");
  const me = room?.racers.find((racer) => racer.is_me);
  const act: StageProps["act"] = (action) => async () => {
    try {
      setProblem("");
      if (action === "play") return location.assign(`/games/${(await fetchRaceGame(id)).id}`);
      const answer = await actInRoom(id, action);
      if (answer.id !== id) location.assign(`/races/${answer.id}`);
      refresh();
    } catch (error) {
      setProblem(explain(error, "Races need a connection."));
    }
  };

  // Only those who were waiting here are taken to the table, so that Back is not a trap.
  const wasWaiting = useRef(false);
  useEffect(() => {
    if (room?.status === "racing" && wasWaiting.current && me && !me.gave_up) act("play")();
    wasWaiting.current = room?.status === "waiting" || room?.status === "starting";
  }, [room?.status]);

  if (!room) return error ? <Problem error={error} /> : null;
  const title = `${getVariant(room.variant).name} race`;
  setTitle(title);
  const Stage = { waiting: Lobby, starting: Countdown, racing: Running, over: Over }[room.status];
  return (
    <div class="page">
      <p class="kicker">{counted(room.minutes, "minute")} at most</p>
      <h1>{title}</h1>
      <section class="panel">
        <Stage room={room} me={me} act={act} />
        <p class="problem" role="alert">
          {problem || (error !== undefined && "The connection is lost. Trying again…")}
        </p>
      </section>
      <Standings room={room} />
    </div>
  );
}

function Lobby({ room, me, act }: StageProps) {
  const wait = useSecondsUntil(room.anyone_may_start_at ?? room.now, room.now);
  const alone = room.racers.length < 2;
  const mayStart = !alone && (me?.is_host || wait === 0);
  if (!me) {
    return (
      <>
        <p>Everyone gets the same deal, proved winnable. The first to win takes the race.</p>
        <button type="button" class="primary" onClick={act("join")}>
          Join the race
        </button>
      </>
    );
  }
  return (
    <>
      <p>Send this link to those you want to race.</p>
      <ShareLink path={`/races/${room.id}`} label="Link to this race" />
      <p class="actions starting">
        <button type="button" class="primary" disabled={!mayStart} onClick={act("start")}>
          Start the race
        </button>
        <button type="button" onClick={act("leave")}>
          Leave
        </button>
        {alone && <span class="help">Waiting for a second player.</span>}
        {!alone && !mayStart && (
          <span class="help">The host starts it, or you can in {wait} s.</span>
        )}
      </p>
    </>
  );
}

const Countdown = ({ room }: StageProps) => (
  <p class="countdown" role="status">
    Starting in <b>{useSecondsUntil(room.starts_at as string, room.now) || "…"}</b>
  </p>
);

function Running({ room, me, act }: StageProps) {
  const left = useSecondsUntil(room.ends_at as string, room.now);
  const stillIn = me && !me.gave_up && me.banked < PACK_SIZE;
  return (
    <>
      <h2 role="status">{outcomeWords(room) || "The race is on."}</h2>
      <p>
        It closes in <b role="timer">{clockTime(left)}</b>, or once everyone has won or given up.
        Then the replays open.
      </p>
      <div class="actions">
        {stillIn && (
          <>
            <button type="button" class="primary" onClick={act("play")}>
              Go to your table
            </button>
            <GiveUp onConfirm={act("leave")} />
          </>
        )}
        {me && !stillIn && <Rematch room={room} me={me} act={act} />}
      </div>
    </>
  );
}

function GiveUp({ onConfirm }: { onConfirm: () => void }) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        Give up
      </button>
      {asking && (
        <Dialog title="Give up the race?" onClose={close}>
          <p>The cards that you have banked still count, but you cannot bank more.</p>
          <p class="actions">
            <button type="button" onClick={close}>
              Keep racing
            </button>
            <button type="button" class="primary" onClick={onConfirm}>
              Yes, give up
            </button>
          </p>
        </Dialog>
      )}
    </>
  );
}

const Over = ({ room, me, act }: StageProps) => (
  <>
    <h2 role="status">{outcomeWords(room)}</h2>
    <p class="actions">
      {me && <Rematch room={room} me={me} act={act} />}
      <a class="button" href={`/play/${room.variant}/${room.seed}`}>
        Play this deal
      </a>
      {room.par && <span class="help">The solver’s best known win has {room.par} moves.</span>}
    </p>
  </>
);

const Rematch = ({ room, act }: StageProps) => (
  <button type="button" class="primary" onClick={act("rematch")}>
    {room.rematch ? "Join the rematch" : "Rematch"}
  </button>
);
