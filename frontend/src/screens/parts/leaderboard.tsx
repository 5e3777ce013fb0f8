import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { accountPath } from "../../browser/page.ts";
import { pluralize } from "../../session/table-text.ts";
import { identity } from "../../store/identity.ts";
import type { Schemas } from "../../sync/api.ts";
import { fetchLeaderboard, type LeaderboardId, leaderboardPage } from "../../sync/leaderboards.ts";
import { errorMessage } from "./error-message.tsx";
import { clockTime } from "./format.ts";
import { Icon } from "./icon.tsx";
import { useChanges, useLive } from "./use-live.ts";

const PAGE_SIZE = 50;

interface Props {
  leaderboardId: LeaderboardId;
  /** The leaderboard is fetched again when its contest closes. */
  closed?: boolean;
  /** Rendered below the rows, unless a filter is on. */
  underRows?: (leaderboard: Schemas["Leaderboard"]) => VNode;
}

export function Leaderboard({ leaderboardId, closed, underRows }: Props) {
  const [page, setPage] = useState(1);
  const [withoutUndo, setWithoutUndo] = useState(false);
  const [following, setFollowing] = useState(false);
  const address = leaderboardPage(leaderboardId);
  const { value: leaderboard, error } = useLive(
    () =>
      fetchLeaderboard(leaderboardId, {
        page,
        undo: withoutUndo ? "none" : "any",
        among: following ? "following" : undefined,
      }),
    [address, page, withoutUndo, following, useChanges(`/ws${address}/leaderboard`), closed],
  );
  const narrowed = withoutUndo || following;
  const pages = Math.ceil((leaderboard?.count ?? 0) / PAGE_SIZE);
  const filter = (label: string, set: (checked: boolean) => void) => (
    <label class="switch">
      <input
        type="checkbox"
        onChange={(event) => {
          set(event.currentTarget.checked);
          setPage(1);
        }}
      />
      {label}
    </label>
  );
  return (
    <section class="panel leaderboard">
      <header>
        <h2>
          {leaderboard?.final ? "Final leaderboard" : "Leaderboard"}{" "}
          {leaderboard && <small>{pluralize(leaderboard.count, "player")}</small>}
        </h2>
        {identity.value.name && filter("Following", setFollowing)}
        {filter("Without undo", setWithoutUndo)}
      </header>
      {leaderboard?.par && (
        <p class="help">
          <b>Par {leaderboard.par}</b>: the solver’s best known win, in moves, with all cards known.
        </p>
      )}
      {error !== undefined && (
        <p class="note">{errorMessage(error, "Leaderboards need a connection.")}</p>
      )}
      {leaderboard && (
        <Rows leaderboard={leaderboard} timed={"day" in leaderboardId} narrowed={narrowed} />
      )}
      {leaderboard && !narrowed && underRows?.(leaderboard)}
      {leaderboard?.me?.player === null && (
        <GuestNote final={leaderboard.final} isDaily={"day" in leaderboardId} />
      )}
      {(pages > 1 || page > 1) && (
        <nav class="actions pager" aria-label="Pages">
          <button type="button" disabled={page === 1} onClick={() => setPage(page - 1)}>
            Previous
          </button>
          <span>
            Page {page} of {pages}
          </span>
          <button type="button" disabled={page >= pages} onClick={() => setPage(page + 1)}>
            Next
          </button>
        </nav>
      )}
    </section>
  );
}

function GuestNote({ final, isDaily }: { final?: boolean; isDaily: boolean }) {
  if (final) return <p class="note">Guests are not listed, and this leaderboard is final.</p>;
  return (
    <p class="note">
      Guests are not listed. <a href={accountPath("signup")}>Sign up</a>
      {isDaily && " before the close"} to take your place.
      {isDaily &&
        " If you sign in to an account that has played this daily, its attempt counts instead of this one."}
    </p>
  );
}

interface RowsProps {
  leaderboard: Schemas["Leaderboard"];
  timed: boolean;
  narrowed: boolean;
}

function Rows({ leaderboard: { results, me, final }, timed, narrowed }: RowsProps) {
  if (results.length === 0 && !me) {
    // A daily shows no invitation, since the reader may no longer be able to play it.
    const invitation = timed ? "" : " Bank a card to be first.";
    const nobody = final ? "Nobody was listed." : `Nobody is listed yet.${invitation}`;
    return <p class="empty">{narrowed ? "No result matches these choices." : nobody}</p>;
  }
  const isMe = (row: Schemas["Row"]) => row.player === me?.player;
  // Your own row is always shown: in its place, or else at the nearer end of the page.
  const rows =
    me && !results.some(isMe) ? [me, ...results].sort((a, b) => a.rank - b.rank) : results;
  const hasReplays = rows.some((row) => row.replay);
  return (
    <table class="rows">
      <thead>
        <tr>
          <RankHeading />
          <th class="name">Player</th>
          <th class="number">Banked</th>
          <th class="number">Moves</th>
          <th class="number roomy">Undos</th>
          {timed && <th class="number roomy">Time</th>}
          {hasReplays && (
            <th class="number">
              <span class="unseen">Replay</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.player} class={isMe(row) ? "me" : ""} aria-current={isMe(row)}>
            <td class="number">{row.player === null ? `(${row.rank})` : row.rank}</td>
            <td class="name">
              {row.player ? <a href={`/players/${row.player}`}>{row.player}</a> : "You, as a guest"}
            </td>
            <td class="number">{row.banked === 104 ? <b class="won">Won</b> : row.banked}</td>
            <MovesCell moves={row.moves} seconds={row.seconds} />
            <td class="number roomy">{row.undos}</td>
            {timed && <td class="number roomy">{clockTime(row.seconds ?? 0)}</td>}
            {row.replay && (
              <ReplayCell id={row.replay} moves={row.moves} player={row.player ?? "you"} />
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export const RankHeading = () => (
  <th class="number">
    <span class="unseen">Rank</span>
    <span aria-hidden="true">#</span>
  </th>
);

/** On a phone the time is shown under the moves, since its own column does not fit. */
export const MovesCell = ({ moves, seconds }: { moves: number | null; seconds: number | null }) => (
  <td class="number">
    {moves ?? "–"}
    {seconds !== null && <small class="cramped">{clockTime(seconds)}</small>}
  </td>
);

export const ReplayCell = (props: { id: string; moves: number | null; player: string }) => (
  <td class="replay">
    <a href={`/replays/${props.id}?to=${props.moves}`} title={`Replay the game of ${props.player}`}>
      <Icon name="play" />
    </a>
  </td>
);
