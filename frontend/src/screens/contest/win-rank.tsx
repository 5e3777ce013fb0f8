// The win dialog's line about the game's rank in its race, daily or deal.

import { accountPath } from "../../browser/page.ts";
import { PACK_SIZE } from "../../engine/cards.ts";
import { pluralize } from "../../session/table-text.ts";
import type { StoredGame } from "../../store/game.ts";
import { answerTo, api, gamePath, type Schemas } from "../../sync/api.ts";
import {
  dayOf,
  fetchLeaderboard,
  type LeaderboardId,
  leaderboardPage,
  raceOf,
} from "../../sync/leaderboards.ts";
import { fetchRoom, type Room } from "../../sync/races.ts";
import { errorMessage } from "../parts/error-message.tsx";
import { isTemporary, useLive } from "../parts/use-live.ts";
import { EXCLUSIONS, resultText } from "./text.ts";

/** Render this only once all of the game's moves have been uploaded. */
export function WinRank({ game }: { game: StoredGame }) {
  const { value, error } = useLive(() => fetchRank(game.id), [game.id, game.seed]);
  if (value) return <>{value}</>;
  if (error === undefined) return <>Checking your moves…</>;
  return (
    <>
      {isTemporary(error)
        ? "Your win is saved. Its rank will show when you are back online."
        : errorMessage(error)}
    </>
  );
}

async function fetchRank(id: string) {
  const game = await answerTo(api.GET("/api/v1/games/{game_id}", gamePath(id)));
  const { contest: contestResult, variant, seed, topic } = game;
  const [race, day] = [raceOf(topic), dayOf(topic)];
  if (game.removed) return EXCLUSIONS.removed;
  if (contestResult?.excluded) return EXCLUSIONS[contestResult.excluded];
  if (contestResult && contestResult.banked < PACK_SIZE) {
    const counts = resultText(contestResult.banked, contestResult.moves);
    return `This win came too late for the ${race ? "race" : "daily"}, where your result is ${counts}.`;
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

function placeIn({ racers, winner }: Room) {
  const me = racers.find(({ is_me }) => is_me);
  if (!me?.rank) return "This game is not ranked in the race.";
  return me.seat === winner ? <b>You won the race.</b> : `You finished in place ${me.rank}.`;
}

interface RankProps {
  id: string;
  leaderboardId: LeaderboardId;
  leaderboard: Schemas["Leaderboard"];
}

function Rank({ id, leaderboardId, leaderboard: { me, count, par, final } }: RankProps) {
  if (!me) return <>This game is not on the leaderboard.</>;
  const isDaily = "day" in leaderboardId;
  const where = isDaily ? "in the daily" : "on this deal";
  // A deal's leaderboard has one row for each player: their best game.
  const byOther =
    !isDaily && me.replay !== id && `, with your earlier ${pluralize(me.moves, "move")}`;
  if (me.player !== null) {
    return (
      <>
        You are <b>rank {me.rank}</b> of {count} {where}
        {byOther}.{par && ` Par is ${par}.`}
      </>
    );
  }
  if (final) return <>Guests are not listed, and this daily has closed.</>;
  return (
    <>
      You would be <b>rank {me.rank}</b> {where}
      {byOther}. <a href={accountPath("signup", leaderboardPage(leaderboardId))}>Sign up</a>
      {isDaily && " before the close"} to take your place.
    </>
  );
}
