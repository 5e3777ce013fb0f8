import { useEffect } from "preact/hooks";
import { accountPath, setTitle } from "../browser/page.ts";
import { myGames } from "../store/games.ts";
import { identity } from "../store/identity.ts";
import { type Day, fetchDay, startDaily } from "../sync/contests.ts";
import { dayOf } from "../sync/leaderboards.ts";
import { sync } from "../sync/loop.ts";
import { Attempts } from "./contest/attempts.tsx";
import { ActionButton, ActionProblem, useAction } from "./parts/action-button.tsx";
import { ErrorPage } from "./parts/error-message.tsx";
import { clockTime, dayName, localMoment } from "./parts/format.ts";
import { useLoaded } from "./parts/hooks.ts";
import { Leaderboard } from "./parts/leaderboard.tsx";
import { useSecondsUntil } from "./parts/server-clock.ts";
import { ShareResult } from "./parts/share-result.tsx";
import { isTemporary, useLiveUntil } from "./parts/use-live.ts";

const NEEDS_CONNECTION =
  "The daily needs a connection, because its hidden cards stay on the server.";

export function DailyScreen({ day }: { day: string }) {
  const {
    value: daily,
    error,
    refresh,
  } = useLiveUntil(
    () => fetchDay(day),
    [day],
    (daily) => [daily.next_at, daily.closes_at, daily.previous_attempt?.sealed_until],
  );
  // This page may be what uploads the attempt's last moves.
  useEffect(() => void sync().then(refresh), []);
  const untilNext = useSecondsUntil(daily?.next_at);
  setTitle("The daily");
  if (error !== undefined && !isTemporary(error)) return <ErrorPage error={error} />;
  // After midnight the fetched daily is out of date, so it is not shown.
  if (error !== undefined && (!daily || untilNext === 0)) return <Offline />;
  if (!daily) return null;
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
          key={daily.day}
          closed={!daily.open}
          leaderboardId={{ day: daily.day }}
          underRows={(leaderboard) => <ShareResult day={daily.day} leaderboard={leaderboard} />}
        />
      )}
      <p class="aside">
        <span>
          Next daily in <b role="timer">{clockTime(untilNext)}</b>
        </span>
        <a href="/archive">Past dailies</a>
      </p>
    </div>
  );
}

function Proof({ daily: { day, proved, grade, seed, open } }: { daily: Day }) {
  if (seed === null && !open) return null;
  if (!proved) return <p class="lede">Unproved: the solver has no win on record for this deal.</p>;
  // A new site's first dailies are whichever deals were ready, and may not suit their weekday.
  const suitsWeekday = grade === (new Date(day).getUTCDay() || 7);
  return (
    <p class="lede">
      Proved winnable, with all cards known.
      {grade !== null && (
        <>
          {" "}
          Difficulty <b>{grade} of 7</b>
          {suitsWeekday ? ": Mondays are easiest, and Sundays hardest." : "."}
        </>
      )}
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
      {attempt ? <Attempts daily={daily} /> : <Start />}
    </section>
  );
}

function Start() {
  const action = useAction(NEEDS_CONNECTION);
  const start = async () => `/games/${(await startDaily()).id}`;
  return (
    <div class="actions">
      <ActionButton action={action} work={start} class="primary">
        Start
      </ActionButton>
      {identity.value.name === null && (
        <span>
          Only accounts are listed, so <a href={accountPath("login")}>sign in</a> or{" "}
          <a href={accountPath("signup")}>sign up</a> first.
        </span>
      )}
      <ActionProblem action={action} />
    </div>
  );
}

function Past({ daily }: { daily: Day }) {
  const { seed, closes_at, open } = daily;
  return (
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
          {open
            ? `Attempts under way count until ${localMoment(closes_at)}, when the seed is published.`
            : "There was no daily on this day."}
        </p>
      )}
      <Attempts daily={daily} />
    </section>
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
