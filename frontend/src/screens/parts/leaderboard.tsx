import { useEffect, useState } from "preact/hooks";
import { accountPath } from "../../page.ts";
import { counted } from "../../session/words.ts";
import { identity } from "../../store/identity.ts";
import type { Schemas } from "../../sync/api.ts";
import { type Contest, fetchLeaderboard, leaderboardPage } from "../../sync/leaderboards.ts";
import { sync } from "../../sync/loop.ts";
import { LiveSocket } from "../../sync/socket.ts";
import { clockTime } from "./format.ts";
import { useLoaded } from "./hooks.ts";
import { explain } from "./problem.tsx";

const PAGE_SIZE = 50;

/** Counts what the server pushes. Its heartbeats count too, which covers a lost push. */
function useChanges(page: string): number {
  const [changes, setChanges] = useState(0);
  useEffect(() => {
    const changed = () => setChanges((count) => count + 1);
    const socket = new LiveSocket(`/ws${page}/leaderboard`, changed);
    // A guest's own results are not pushed, and this page may be what uploads them.
    void sync().then(changed);
    return () => socket.close();
  }, [page]);
  return changes;
}

export function Leaderboard({ contest }: { contest: Contest }) {
  const [page, setPage] = useState(1);
  const [undo, setUndo] = useState<"any" | "none">("any");
  const address = leaderboardPage(contest);
  const { value: board, error } = useLoaded(
    () => fetchLeaderboard(contest, { page, undo }),
    [address, page, undo, useChanges(address), identity.value],
  );
  const pages = Math.ceil((board?.count ?? 0) / PAGE_SIZE);
  const filter = (checked: boolean) => {
    setUndo(checked ? "none" : "any");
    setPage(1);
  };
  return (
    <section class="panel leaderboard">
      <header>
        <h2>Leaderboard {board && <small>{counted(board.count, "player")}</small>}</h2>
        <label class="switch">
          <input type="checkbox" onChange={(event) => filter(event.currentTarget.checked)} />
          Without undo
        </label>
      </header>
      {error !== undefined && (
        <p class="note">{explain(error, "Leaderboards need a connection.")}</p>
      )}
      {board && <Rows board={board} timed={"day" in contest} />}
      {board?.me?.player === null && (
        <p class="note">
          Guests are not listed. <a href={accountPath("signup")}>Sign up</a> to take your place.
        </p>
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

function Rows({
  board: { results, me },
  timed,
}: {
  board: Schemas["Leaderboard"];
  timed: boolean;
}) {
  if (results.length === 0 && !me)
    return <p class="empty">Nobody is listed yet. Bank a card to be first.</p>;
  const isMe = (row: Schemas["Row"]) => row.player === me?.player;
  // Your own row is always shown: in its place, or else at the nearer end of the page.
  const rows =
    me && !results.some(isMe) ? [me, ...results].sort((a, b) => a.rank - b.rank) : results;
  return (
    <table class="rows">
      <thead>
        <tr>
          <th class="number">Rank</th>
          <th class="name">Player</th>
          <th class="number">Banked</th>
          <th class="number">Moves</th>
          <th class="number roomy">Undos</th>
          {timed && <th class="number">Time</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.player} class={isMe(row) ? "me" : ""} aria-current={isMe(row)}>
            <td class="number">{row.player === null ? `(${row.rank})` : row.rank}</td>
            <td class="name">{row.player ?? "You, as a guest"}</td>
            <td class="number">{row.banked === 104 ? <b class="won">Won</b> : row.banked}</td>
            <td class="number">{row.moves}</td>
            <td class="number roomy">{row.undos}</td>
            {timed && <td class="number">{clockTime(row.seconds ?? 0)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
