import { UNDO } from "../../engine/notation.ts";
import { accountPath } from "../../page.ts";
import { counted } from "../../session/words.ts";
import { summaryOf, wasHelped } from "../../stats/local.ts";
import { hasUnsent, type StoredGame } from "../../store/game.ts";
import { identity } from "../../store/identity.ts";
import {
  type Contest,
  dayOf,
  fetchLeaderboard,
  leaderboardPage,
  raceOf,
} from "../../sync/leaderboards.ts";
import { reachable } from "../../sync/loop.ts";
import { drawDeal } from "../../sync/pool.ts";
import { fetchRoom } from "../../sync/races.ts";
import { Dialog } from "../parts/dialog.tsx";
import { clockTime } from "../parts/format.ts";
import { useLoaded } from "../parts/hooks.ts";
import { ReviewLink } from "./review-link.tsx";
import type { SheetProps } from "./sheets.tsx";

export function Win({ sitting: { session }, start, close }: SheetProps) {
  const game = session.game.value;
  const { variant } = session.position.value;
  const { seed, log } = game;
  const contest =
    seed === null ? { day: dayOf(game.topic) as string } : { variant: variant.id, seed };
  const race = raceOf(game.topic);
  const figures = {
    Time: clockTime(game.elapsed),
    Moves: log.length,
    Undos: log.filter((entry) => entry === UNDO).length,
  };
  return (
    <Dialog title="You won" class="win" onClose={close}>
      <dl class="figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p class="rank" role="status">
        {race ? <Place game={game} race={race} /> : <Rank game={game} contest={contest} />}
      </p>
      <p class="actions">
        {race && (
          <a class="button primary" autofocus href={`/races/${race}`}>
            Results and rematch
          </a>
        )}
        <button
          type="button"
          class={race ? "" : "primary"}
          autofocus={!race}
          onClick={() => start(drawDeal(variant))}
        >
          New game
        </button>
        {seed !== null && (
          <button type="button" onClick={() => start({ variant, seed })}>
            Play again
          </button>
        )}
        {!race && (
          <a class="button" href={leaderboardPage(contest)}>
            Leaderboard
          </a>
        )}
        {seed !== null && <ReviewLink game={game} />}
      </p>
    </Dialog>
  );
}

function Place({ game, race }: { game: StoredGame; race: string }) {
  const uploaded = !hasUnsent(game);
  const { value: room } = useLoaded(
    async () => (uploaded ? fetchRoom(race) : undefined),
    [uploaded, reachable.value],
  );
  if (!room) return "Checking your moves…";
  const me = room.racers.find((racer) => racer.is_me);
  if (me?.banked !== game.mostBanked) return "This win came too late for the race.";
  return me.rank === 1 ? <b>You won the race.</b> : `You finished in place ${me.rank}.`;
}

function Rank({ game, contest }: { game: StoredGame; contest: Contest }) {
  const uploaded = !hasUnsent(game);
  const { value: board } = useLoaded(
    async () => (uploaded ? fetchLeaderboard(contest) : undefined),
    [uploaded, reachable.value, identity.value],
  );
  if (wasHelped(summaryOf(game))) return "The solver helped, so this win is counted apart.";
  if (!board)
    return reachable.value
      ? "Checking your moves…"
      : "This win will rank when you are back online.";
  if (!board.me) return "This game is not on the leaderboard.";
  const { rank, player, moves } = board.me;
  const where = "day" in contest ? "in the daily" : "on this deal";
  if (player === null) {
    return (
      <>
        You would be <b>rank {rank}</b> {where}.{" "}
        <a href={accountPath("signup", leaderboardPage(contest))}>Sign up</a> to take your place.
      </>
    );
  }
  return (
    <>
      You are <b>rank {rank}</b> of {board.count} {where}
      {moves < game.log.length && `, with your earlier ${counted(moves, "move")}`}.
      {board.par && ` Par is ${board.par}.`}
    </>
  );
}
