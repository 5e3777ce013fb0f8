// Where a game that has just been won stands. Each figure is this game's own, or says whose it is.

import { accountPath } from "../../browser/page.ts";
import { PACK_SIZE } from "../../engine/cards.ts";
import { counted } from "../../session/table-text.ts";
import type { StoredGame } from "../../store/game.ts";
import { answerTo, api, gamePath, type Schemas } from "../../sync/api.ts";
import {
  type Contest,
  dayOf,
  fetchLeaderboard,
  leaderboardPage,
  raceOf,
} from "../../sync/leaderboards.ts";
import { fetchRoom, type Room } from "../../sync/races.ts";
import { explain } from "../parts/error-message.tsx";
import { isTemporary, useLive } from "../parts/use-live.ts";
import { EXCLUSIONS, resultWords } from "./text.ts";

/** For a game that the server has whole. */
export function WinStanding({ game }: { game: StoredGame }) {
  const { value, error } = useLive(() => standingOf(game.id), [game.id, game.seed]);
  if (value) return <>{value}</>;
  if (error === undefined) return <>Checking your moves…</>;
  return (
    <>
      {isTemporary(error)
        ? "Your win is saved. Its rank will show when you are back online."
        : explain(error)}
    </>
  );
}

async function standingOf(id: string) {
  const game = await answerTo(api.GET("/api/v1/games/{game_id}", gamePath(id)));
  const { contest: entry, variant, seed, topic } = game;
  const [race, day] = [raceOf(topic), dayOf(topic)];
  if (game.removed) return EXCLUSIONS.removed;
  if (entry?.excluded) return EXCLUSIONS[entry.excluded];
  if (entry && entry.banked < PACK_SIZE) {
    const counts = resultWords(entry.banked, entry.moves);
    return `This win came too late for the ${race ? "race" : "daily"}, where your result is ${counts}.`;
  }
  if (race) return placeIn(await fetchRoom(race));
  const contest = day ? { day } : { variant, seed: seed as string };
  return <Rank id={id} contest={contest} board={await fetchLeaderboard(contest)} />;
}

function placeIn({ racers, winner }: Room) {
  const me = racers.find(({ is_me }) => is_me);
  if (!me?.rank) return "This game is not ranked in the race.";
  return me.seat === winner ? <b>You won the race.</b> : `You finished in place ${me.rank}.`;
}

interface RankProps {
  id: string;
  contest: Contest;
  board: Schemas["Leaderboard"];
}

function Rank({ id, contest, board: { me, count, par, final } }: RankProps) {
  if (!me) return <>This game is not on the leaderboard.</>;
  const isDaily = "day" in contest;
  const where = isDaily ? "in the daily" : "on this deal";
  // A deal's leaderboard has one row for each player: their best game.
  const byOther =
    !isDaily && me.replay !== id && `, with your earlier ${counted(me.moves, "move")}`;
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
      {byOther}. <a href={accountPath("signup", leaderboardPage(contest))}>Sign up</a>
      {isDaily && " before the close"} to take your place.
    </>
  );
}
