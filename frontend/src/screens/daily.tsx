import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { localAddress } from "../browser/app-routes.ts";
import { accountPath, setTitle } from "../browser/page.ts";
import { dayName } from "../locale/formats.ts";
import { richText } from "../locale/rich-text.ts";
import { myGames } from "../store/games.ts";
import { identity } from "../store/identity.ts";
import { type Day, fetchDay, startDaily } from "../sync/contests.ts";
import { sync } from "../sync/loop.ts";
import { dayOf } from "../sync/topics.ts";
import { Attempts } from "./contest/attempts.tsx";
import { DailySummary } from "./contest/daily-summary.tsx";
import { ActionButton, ActionProblem, useAction } from "./parts/action-button.tsx";
import { clockTime } from "./parts/clock-time.ts";
import { ErrorPage } from "./parts/error-message.tsx";
import { localMoment } from "./parts/format.ts";
import { useLoaded } from "./parts/hooks.ts";
import { bold, linkTo, timer } from "./parts/inline.tsx";
import { Leaderboard } from "./parts/leaderboard.tsx";
import { useSecondsUntil } from "./parts/server-clock.ts";
import { isTemporary, useLiveUntil } from "./parts/use-live.ts";

const needsConnection = () =>
  t`The daily needs a connection, because its hidden cards stay on the server.`;

export function DailyScreen({ day, placeholder }: { day: string; placeholder: VNode | null }) {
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
  setTitle(t`The daily`);
  if (error !== undefined && !isTemporary(error)) return <ErrorPage error={error} />;
  // After midnight the fetched daily is out of date, so it is not shown.
  if (error !== undefined && (!daily || untilNext === 0)) return <Offline />;
  if (!daily) return placeholder;
  const isToday = daily.now.startsWith(daily.day);
  const hasPlayed = (daily.attempt?.seq ?? 0) > 0;
  return (
    <div class="page">
      <p class="kicker">{isToday ? t`Today’s daily` : t`A past daily`}</p>
      <h1 class="date">{dayName(daily.day)}</h1>
      {!hasPlayed && <Proof daily={daily} />}
      {isToday ? <Today daily={daily} /> : <Past daily={daily} />}
      {hasPlayed && !daily.void && <DailySummary daily={daily} />}
      {daily.void ? (
        <p class="note">
          {t`A moderator has cancelled this daily. It ranks nobody, and missing it breaks no streak.`}
        </p>
      ) : (
        (daily.open || daily.seed) && (
          <Leaderboard key={daily.day} closed={!daily.open} leaderboardId={{ day: daily.day }} />
        )
      )}
      <p class="aside">
        <span>
          {richText(t`Next daily in <b>${{ time: clockTime(untilNext) }}</b>`, { b: timer })}
        </span>
        <a href="/archive">{t`Past dailies`}</a>
      </p>
      <p class="actions">
        <a class="button" href={`/months/${daily.day.slice(0, 7)}`}>{t`The month’s table`}</a>
        <a class="button" href="/circles">{t`Your circles`}</a>
        <a
          class="button"
          href={`webcal://${location.host}${localAddress("/daily.ics")}`}
        >{t`Add to your calendar`}</a>
      </p>
    </div>
  );
}

function Proof({ daily: { day, proved, grade, seed, open } }: { daily: Day }) {
  if (seed === null && !open) return null;
  if (!proved)
    return (
      <p class="lede">{t`Nobody knows whether this deal can be won: the solver has found no win.`}</p>
    );
  // A new site's first dailies are whichever deals were ready, and may not suit their weekday.
  const suitsWeekday = grade === (new Date(day).getUTCDay() || 7);
  const difficulty = suitsWeekday
    ? t`Difficulty <b>${{ grade: grade ?? 0 }} of 7</b>: Mondays are easiest, and Sundays hardest.`
    : t`Difficulty <b>${{ grade: grade ?? 0 }} of 7</b>.`;
  return (
    <p class="lede">
      {t`This deal can be won: the solver has done it, with all cards known.`}{" "}
      {grade !== null && richText(difficulty, { b: bold })}
    </p>
  );
}

function Today({ daily }: { daily: Day }) {
  const { attempt, previous_attempt: previous } = daily;
  return (
    <section class="panel">
      {previous && (
        <p class="note">
          {t`Your attempt at yesterday’s daily counts until ${{ moment: localMoment(previous.sealed_until as string) }}.`}{" "}
          <a href={`/games/${previous.id}`}>{t`Finish it`}</a>
        </p>
      )}
      <ul class="facts" hidden={(attempt?.seq ?? 0) > 0}>
        <li>{t`Everyone gets the same deal of Irmgard, and one attempt.`}</li>
        <li>
          {t`Whoever banks the most cards ranks first. Ties go to fewer moves, then to less time. An undo counts as a move.`}
        </li>
        <li>
          {richText(
            t`The clock starts with your attempt and never pauses. Moves count until <b>${{ moment: localMoment(daily.closes_at) }}</b>, when the deal’s number is published.`,
            { b: bold },
          )}
        </li>
      </ul>
      {(attempt?.seq ?? 0) > 0 && attempt?.status !== "won" && (
        <p>{t`You can play on until ${{ moment: localMoment(daily.closes_at) }}.`}</p>
      )}
      {attempt ? <Attempts daily={daily} /> : <Start />}
    </section>
  );
}

function Start() {
  const action = useAction(needsConnection());
  const start = async () => `/games/${(await startDaily()).id}`;
  return (
    <div class="actions">
      <ActionButton action={action} work={start} class="primary">
        {t`Start`}
      </ActionButton>
      {identity.value.name === null && (
        <span>
          {richText(
            t`To be on the leaderboard, <login>sign in</login> or <signup>sign up</signup> first.`,
            { login: linkTo(accountPath("login")), signup: linkTo(accountPath("signup")) },
          )}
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
            {t`Play this deal`}
          </a>
          <a href={`/deals/irmgard/${seed}`}>{t`Deal number ${seed}`}</a>
          {!daily.attempt && (
            <span class="help">{t`Your calendar will mark it as played late.`}</span>
          )}
        </p>
      ) : (
        <p>
          {open
            ? t`Attempts under way count until ${{ moment: localMoment(closes_at) }}, when the deal’s number is published.`
            : t`There was no daily on this day.`}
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
      <h1>{t`The daily`}</h1>
      <p class="lede">
        {needsConnection()} {t`This page will carry on when you are back online.`}
      </p>
      <p class="actions">
        <a class="button primary" href="/">
          {t`Play another deal`}
        </a>
        {attempt && (
          <a class="button" href={`/games/${attempt.id}`}>
            {t`Look at your attempt`}
          </a>
        )}
      </p>
    </div>
  );
}
