import { t } from "@lingui/core/macro";
import { useEffect } from "preact/hooks";
import { PACK_SIZE } from "../../engine/cards.ts";
import type { Session } from "../../session/session.ts";
import { isSealed } from "../../store/game.ts";
import { fetchContestResult, fetchDay } from "../../sync/contests.ts";
import { catchUp } from "../../sync/loop.ts";
import { clockTime } from "../parts/clock-time.ts";
import { useSecondsUntil } from "../parts/server-clock.ts";
import { useLiveUntil } from "../parts/use-live.ts";
import { TableMessage } from "./table-message.tsx";
import {
  exclusionText,
  lateMoveText,
  laterMovesText,
  playOnText,
  resultText,
  unconfirmedEndText,
} from "./text.ts";

const WARNING_SECONDS = 10 * 60;

/** Says above a daily's table when it is about to close, has closed, or does not rank this game. */
export function DailyBar({ day, session }: { day: string; session: Session }) {
  const game = session.game.value;
  const sealed = isSealed(game);
  const { value: daily, error } = useLiveUntil(
    // Fetch the day first: if it has closed, the result that is fetched after it is final.
    async () => ({ ...(await fetchDay(day)), contestResult: await fetchContestResult(game.id) }),
    [game.id, sealed],
    ({ contestResult }) => [contestResult?.counts_until],
  );
  const left = useSecondsUntil(
    daily?.contestResult?.counts_until ?? (error ? game.sealedUntil : null),
  );
  const closed = !sealed || daily?.open === false;
  useEffect(() => {
    // The server publishes the seed at the close, so fetch the game again.
    if (closed && sealed) catchUp(game.key);
  }, [closed]);

  const contestResult = daily?.contestResult;
  const unranked = daily?.void
    ? t`A moderator has cancelled this daily, so it ranks nobody.`
    : contestResult?.excluded && exclusionText(contestResult.excluded);
  const ended = closed || left === 0;
  const playing = game.mostBanked < PACK_SIZE;
  const closing = !ended && playing && left <= WARNING_SECONDS;
  if (!ended && !closing && !unranked) return null;
  const leaderboard = `/daily/${day}`;
  const links = (
    <>
      <a class="button" href={leaderboard}>
        {t`Leaderboard`}
      </a>
      <a class="button primary" href="/daily">
        {t`Today’s daily`}
      </a>
    </>
  );
  return (
    <>
      <section class="table-bar" aria-label={t`The daily`}>
        <p role="status">
          {ended && `${t`This daily has closed.`} ${playing ? laterMovesText() : ""} `}
          {unranked}
        </p>
        {closing && (
          <span role="timer">{t`This daily closes in ${{ time: clockTime(left) }}.`}</span>
        )}
        <a href={leaderboard}>{t`Leaderboard`}</a>
      </section>
      {playing && contestResult && !daily.open && (
        <TableMessage
          title={t`This daily has closed`}
          sentences={[
            unranked ||
              t`Your result is ${{ result: resultText(contestResult.banked, contestResult.moves) }}.`,
            lateMoveText(game.log.length - contestResult.moves),
            playOnText(),
          ]}
        >
          {links}
        </TableMessage>
      )}
      {playing && !closed && left === 0 && error !== undefined && (
        <TableMessage title={t`Time is up`} sentences={[unconfirmedEndText()]} />
      )}
    </>
  );
}
