import { useEffect, useState } from "preact/hooks";
import { accountPath, setTitle } from "../page.ts";
import { counted } from "../session/words.ts";
import { myGames } from "../store/games.ts";
import { identity } from "../store/identity.ts";
import { answerTo, api, Refused, type Schemas } from "../sync/api.ts";
import { dayOf } from "../sync/leaderboards.ts";
import { asPlayer, reachable } from "../sync/loop.ts";
import { clockTime, dayName, localMoment } from "./parts/format.ts";
import { useLoaded, useSecondsUntil } from "./parts/hooks.ts";
import { Leaderboard } from "./parts/leaderboard.tsx";
import { explain, Problem } from "./parts/problem.tsx";
import { ShareResult } from "./parts/share-result.tsx";

const NEEDS_CONNECTION =
  "The daily needs a connection, because its hidden cards stay on the server.";

type Day = Schemas["Day"];

export function DailyScreen({ day }: { day: string }) {
  const [turns, setTurns] = useState(0);
  const { value: daily, error } = useLoaded(
    () => answerTo(api.GET("/api/v1/daily/{day}", { params: { path: { day } } })),
    [day, turns, reachable.value, identity.value],
  );
  setTitle("The daily");
  if (error instanceof Refused) return <Problem error={error} />;
  if (!daily) return error ? <Offline /> : null;
  const isToday = daily.now.startsWith(daily.day);
  return (
    <div class="page">
      <p class="kicker">{isToday ? "Today’s daily" : "A past daily"}</p>
      <h1>{dayName(daily.day)}</h1>
      <Proof daily={daily} />
      {isToday ? <Today daily={daily} /> : <Past daily={daily} />}
      {daily.void ? (
        <p class="note">
          A moderator has voided this daily. It ranks nobody, and missing it breaks no streak.
        </p>
      ) : (
        <Leaderboard
          contest={{ day: daily.day }}
          underRows={(board) => <ShareResult day={daily.day} board={board} />}
        />
      )}
      <p class="aside">
        <Countdown daily={daily} onZero={() => setTurns(turns + 1)} />
        <a href="/archive">Past dailies</a>
      </p>
    </div>
  );
}

function Proof({ daily: { proved, grade, seed, now, closes_at } }: { daily: Day }) {
  if (seed === null && now >= closes_at) return null;
  if (!proved) return <p class="lede">Unproved: the solver has no win on record for this deal.</p>;
  return (
    <p class="lede">
      Proved winnable, with all cards known. Difficulty <b>{grade} of 7</b>: Mondays are easiest,
      and Sundays hardest.
    </p>
  );
}

function Today({ daily }: { daily: Day }) {
  const { attempt, previous_attempt: previous } = daily;
  return (
    <section class="panel">
      {previous && (
        <p class="note">
          Your attempt at yesterday’s daily counts until{" "}
          {localMoment(previous.sealed_until as string)}.{" "}
          <a href={`/games/${previous.id}`}>Finish it</a>
        </p>
      )}
      <ul class="facts">
        <li>Everyone gets the same deal of Irmgard, and one attempt.</li>
        <li>
          Most cards banked ranks first, then fewest moves, then time. An undo counts as a move.
        </li>
        <li>
          The clock starts with your attempt and never pauses. Moves count until{" "}
          <b>{localMoment(daily.closes_at)}</b>, when the seed is published.
        </li>
      </ul>
      {attempt ? <Attempt attempt={attempt} /> : <Start />}
    </section>
  );
}

function Start() {
  const [problem, setProblem] = useState("");
  const start = async () => {
    try {
      const game = await asPlayer(() => answerTo(api.POST("/api/v1/daily/play")));
      location.assign(`/games/${game.id}`);
    } catch (error) {
      setProblem(explain(error, NEEDS_CONNECTION));
    }
  };
  return (
    <div class="actions">
      <button type="button" class="primary" onClick={start}>
        Start
      </button>
      {identity.value.name === null && (
        <span>
          Only accounts are listed, so <a href={accountPath("login")}>sign in</a> or{" "}
          <a href={accountPath("signup")}>sign up</a> first.
        </span>
      )}
      <p class="problem" role="alert">
        {problem}
      </p>
    </div>
  );
}

const Attempt = ({ attempt }: { attempt: Schemas["GameSummary"] }) => (
  <p class="actions">
    <a class="button primary" href={`/games/${attempt.id}`}>
      {attempt.status === "won" ? "See your win" : "Resume"}
    </a>
    <span>
      You have banked {attempt.most_banked} of 104 cards, and made {counted(attempt.seq, "move")}.
    </span>
  </p>
);

const Past = ({ daily: { seed, closes_at, now, attempt } }: { daily: Day }) => (
  <section class="panel">
    {seed ? (
      <p class="actions">
        <a class="button" href={`/play/irmgard/${seed}`}>
          Play this deal
        </a>
        <a href={`/deals/irmgard/${seed}`}>Seed {seed}</a>
      </p>
    ) : (
      <p>
        {now < closes_at
          ? `Attempts under way count until ${localMoment(closes_at)}, when the seed is published.`
          : "There was no daily on this day."}
      </p>
    )}
    {attempt && <Attempt attempt={attempt} />}
  </section>
);

function Countdown({ daily, onZero }: { daily: Day; onZero: () => void }) {
  const left = useSecondsUntil(daily.next_at, daily.now);
  useEffect(() => {
    if (left === 0) onZero();
  }, [left]);
  return (
    <span>
      Next daily in <b role="timer">{clockTime(left)}</b>
    </span>
  );
}

function Offline() {
  const { value: attempt } = useLoaded(
    async () => (await myGames()).find((game) => game.seed === null && dayOf(game.topic)),
    [],
  );
  return (
    <div class="page narrow">
      <h1>The daily</h1>
      <p class="lede">{NEEDS_CONNECTION} This page will carry on when you are back online.</p>
      <p class="actions">
        <a class="button primary" href="/">
          Play another deal
        </a>
        {attempt && (
          <a class="button" href={`/games/${attempt.id}`}>
            Look at your attempt
          </a>
        )}
      </p>
    </div>
  );
}
