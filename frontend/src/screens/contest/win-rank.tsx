// The win dialog's line about the game's rank in its race, daily or deal.

import { plural, t } from "@lingui/core/macro";
import { accountPath } from "../../browser/page.ts";
import { PACK_SIZE } from "../../engine/cards.ts";
import { richText } from "../../locale/rich-text.ts";
import type { StoredGame } from "../../store/game.ts";
import { api, gamePath, type Schemas } from "../../sync/api.ts";
import { answerTo } from "../../sync/http.ts";
import { fetchLeaderboard } from "../../sync/leaderboards.ts";
import { fetchRoom, type Room } from "../../sync/races.ts";
import { dayOf, type LeaderboardId, leaderboardPage, raceOf } from "../../sync/topics.ts";
import { errorMessage } from "../parts/error-message.tsx";
import { bold, linkTo } from "../parts/inline.tsx";
import { isTemporary, useLive } from "../parts/use-live.ts";
import { exclusionText, resultText } from "./text.ts";

/** Render this only once all of the game's moves have been uploaded. */
export function WinRank({ game }: { game: StoredGame }) {
  const { value, error } = useLive(() => fetchRank(game.id), [game.id, game.seed]);
  if (value) return <>{value}</>;
  if (error === undefined) return <>{t`Checking your moves…`}</>;
  return (
    <>
      {isTemporary(error)
        ? t`Your win is saved. Its rank will show when you are back online.`
        : errorMessage(error)}
    </>
  );
}

async function fetchRank(id: string) {
  const game = await answerTo(api.GET("/api/v1/games/{game_id}", gamePath(id)));
  const { contest: contestResult, variant, seed, topic } = game;
  const [race, day] = [raceOf(topic), dayOf(topic)];
  if (game.removed) return exclusionText("removed");
  if (contestResult?.excluded) return exclusionText(contestResult.excluded);
  if (contestResult && contestResult.banked < PACK_SIZE) {
    const result = resultText(contestResult.banked, contestResult.moves);
    return race
      ? t`This win came too late for the race, where your result is ${result}.`
      : t`This win came too late for the daily, where your result is ${result}.`;
  }
  if (race) return placeIn(await fetchRoom(race));
  const leaderboardId = day ? { day } : { variant, seed: seed as string };
  return (
    <Rank
      id={id}
      leaderboardId={leaderboardId}
      leaderboard={await fetchLeaderboard(leaderboardId)}
    />
  );
}

function placeIn({ racers, winner, decided }: Room) {
  const me = racers.find(({ is_me }) => is_me);
  if (!me?.rank) return t`This game is not ranked in the race.`;
  if (!decided) return t`You are in place ${{ rank: me.rank }} so far.`;
  return me.seat === winner ? (
    <b>{t`You won the race.`}</b>
  ) : (
    t`You finished in place ${{ rank: me.rank }}.`
  );
}

interface RankProps {
  id: string;
  leaderboardId: LeaderboardId;
  leaderboard: Schemas["Leaderboard"];
}

function Rank({ id, leaderboardId, leaderboard: { me, count, par, final } }: RankProps) {
  if (!me) return <>{t`This game is not on the leaderboard.`}</>;
  const isDaily = "day" in leaderboardId;
  const { rank, moves } = me;
  // A deal's leaderboard has one row for each player: their best game.
  const isEarlier = !isDaily && me.replay !== id;
  if (me.player !== null) {
    let text = t`You are <b>rank ${rank}</b> of ${count} on this deal.`;
    if (isDaily) text = t`You are <b>rank ${rank}</b> of ${count} in the daily.`;
    if (isEarlier)
      text = t`You are <b>rank ${rank}</b> of ${count} on this deal, with your earlier ${plural(moves, { one: "# move", other: "# moves" })}.`;
    return (
      <>
        {richText(text, { b: bold })} {par && t`Par is ${par}.`}
      </>
    );
  }
  if (final) return <>{t`Guests are not listed, and this daily has closed.`}</>;
  let text = t`You would be <b>rank ${rank}</b> on this deal. <a>Sign up</a> to take your place.`;
  if (isDaily)
    text = t`You would be <b>rank ${rank}</b> in the daily. <a>Sign up</a> before the close to take your place.`;
  if (isEarlier)
    text = t`You would be <b>rank ${rank}</b> on this deal, with your earlier ${plural(moves, { one: "# move", other: "# moves" })}. <a>Sign up</a> to take your place.`;
  const signUp = linkTo(accountPath("signup", leaderboardPage(leaderboardId)));
  return <>{richText(text, { a: signUp, b: bold })}</>;
}
