import { plural, t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import { accountPath } from "../../browser/page.ts";
import { PACK_SIZE } from "../../engine/cards.ts";
import { richText } from "../../locale/rich-text.ts";
import { identity } from "../../store/identity.ts";
import type { Schemas } from "../../sync/api.ts";
import { fetchLeaderboard } from "../../sync/leaderboards.ts";
import { type LeaderboardId, leaderboardPage } from "../../sync/topics.ts";
import { clockTime } from "./clock-time.ts";
import { errorMessage } from "./error-message.tsx";
import { HintsCell, HintsNote, hintsText } from "./hint-counts.tsx";
import { Icon } from "./icon.tsx";
import { bold, linkTo } from "./inline.tsx";
import { UpdateNote, useLiveWithLeaderboard } from "./live-leaderboard.tsx";

const PAGE_SIZE = 50;

interface Props {
  leaderboardId: LeaderboardId;
  /** The leaderboard is fetched again when its contest closes. */
  closed?: boolean;
}

export function Leaderboard({ leaderboardId, closed }: Props) {
  const [page, setPage] = useState(1);
  const [withoutUndo, setWithoutUndo] = useState(false);
  const [withoutHelp, setWithoutHelp] = useState(false);
  const [following, setFollowing] = useState(false);
  const address = leaderboardPage(leaderboardId);
  const {
    value: fetched,
    error,
    refresh,
    firstPage,
  } = useLiveWithLeaderboard(
    address,
    () =>
      fetchLeaderboard(leaderboardId, {
        page,
        undo: withoutUndo ? "none" : "any",
        help: withoutHelp ? "none" : undefined,
        among: following ? "following" : undefined,
      }),
    [address, page, withoutUndo, withoutHelp, following, closed],
  );
  const narrowed = withoutUndo || withoutHelp || following;
  const shared = narrowed || page > 1 ? undefined : firstPage;
  const ownRow = shared?.results.find(({ player }) => player === identity.value.name);
  const leaderboard = fetched && shared ? { ...shared, me: ownRow ?? fetched.me } : fetched;
  const isPartlyOld = firstPage && (!shared || (fetched?.me && !ownRow));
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
          {leaderboard?.final ? t`Final leaderboard` : t`Leaderboard`}{" "}
          {leaderboard && (
            <small>
              {plural({ count: leaderboard.count }, { one: "# player", other: "# players" })}
            </small>
          )}
        </h2>
        <div class="filters">
          {identity.value.name && filter(t`Following`, setFollowing)}
          {filter(t`Without undo`, setWithoutUndo)}
          {filter(t`No undo or hint`, setWithoutHelp)}
        </div>
      </header>
      {leaderboard?.par && (
        <p class="help">
          {richText(
            t`<b>Par ${{ par: leaderboard.par }}</b>: the fewest moves in which the solver has won, with all cards known.`,
            { b: bold },
          )}
        </p>
      )}
      {error !== undefined && (
        <p class="note">{errorMessage(error, t`Leaderboards need a connection.`)}</p>
      )}
      {leaderboard && (
        <Rows leaderboard={leaderboard} timed={"day" in leaderboardId} narrowed={narrowed} />
      )}
      {isPartlyOld && <UpdateNote refresh={refresh} />}
      {leaderboard && <HintsNote leaderboard={leaderboard} />}
      {leaderboard?.me?.player === null && (
        <GuestNote final={leaderboard.final} isDaily={"day" in leaderboardId} />
      )}
      {(pages > 1 || page > 1) && (
        <nav class="actions pager" aria-label={t`Pages`}>
          <button type="button" disabled={page === 1} onClick={() => setPage(page - 1)}>
            {t`Previous`}
          </button>
          <span>{t`Page ${page} of ${pages}`}</span>
          <button type="button" disabled={page >= pages} onClick={() => setPage(page + 1)}>
            {t`Next`}
          </button>
        </nav>
      )}
    </section>
  );
}

function GuestNote({ final, isDaily }: { final?: boolean; isDaily: boolean }) {
  if (final) return <p class="note">{t`Guests are not listed, and this leaderboard is final.`}</p>;
  const text = isDaily
    ? t`Guests are not listed. <a>Sign up</a> before the close to take your place. If you sign in to an account that has played this daily, its attempt counts instead of this one.`
    : t`Guests are not listed. <a>Sign up</a> to take your place.`;
  return <p class="note">{richText(text, { a: linkTo(accountPath("signup")) })}</p>;
}

interface RowsProps {
  leaderboard: Schemas["Leaderboard"];
  timed: boolean;
  narrowed: boolean;
}

function Rows({ leaderboard: { results, me, final }, timed, narrowed }: RowsProps) {
  if (results.length === 0 && !me) {
    // A daily shows no invitation, since the reader may no longer be able to play it.
    const notYet = timed
      ? t`Nobody is listed yet.`
      : t`Nobody is listed yet. Bank a card to be first.`;
    const nobody = final ? t`Nobody was listed.` : notYet;
    return <p class="empty">{narrowed ? t`No result matches these choices.` : nobody}</p>;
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
          <th class="name">{t`Player`}</th>
          <th class="number">{t`Banked`}</th>
          <th class="number">{t`Moves`}</th>
          <th class="number roomy">{t`Undos`}</th>
          <th class="number roomy">{t`Hints`}</th>
          {timed && <th class="number roomy">{t`Time`}</th>}
          {hasReplays && (
            <th class="number">
              <span class="unseen">{t`Replay`}</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.player} class={isMe(row) ? "me" : ""} aria-current={isMe(row)}>
            <td class="number">{row.player === null ? `(${row.rank})` : row.rank}</td>
            <td class="name">
              {row.player ? (
                <a href={`/players/${encodeURIComponent(row.player)}`}>
                  <bdi translate={false}>{row.player}</bdi>
                </a>
              ) : (
                t`You, as a guest`
              )}
              <small class="cramped">{hintsText(row)}</small>
            </td>
            <BankedCell banked={row.banked} />
            <MovesCell moves={row.moves} seconds={row.seconds} />
            <td class="number roomy">{row.undos}</td>
            <HintsCell row={row} />
            {timed && <td class="number roomy">{clockTime(row.seconds ?? 0)}</td>}
            {row.replay && <ReplayCell id={row.replay} moves={row.moves} player={row.player} />}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export const RankHeading = () => (
  <th class="number">
    <span class="unseen">{t`Rank`}</span>
    <span aria-hidden="true">#</span>
  </th>
);

export const BankedCell = ({ banked }: { banked: number }) =>
  banked === PACK_SIZE ? (
    <td class="number">
      <b class="won">{t`Won`}</b>
    </td>
  ) : (
    <td class="number" data-label={t`Banked`}>
      {banked}
    </td>
  );

/** On a phone the time is shown under the moves, since its own column does not fit. */
export const MovesCell = ({ moves, seconds }: { moves: number | null; seconds: number | null }) => (
  <td class="number" data-label={t`Moves`}>
    {moves ?? "–"}
    {seconds !== null && (
      <small class="cramped" data-label={t`Time`}>
        {clockTime(seconds)}
      </small>
    )}
  </td>
);

export const ReplayCell = (props: { id: string; moves: number | null; player: string | null }) => (
  <td class="replay">
    <a
      href={`/replays/${props.id}?to=${props.moves}`}
      title={
        props.player === null
          ? t`Replay your game`
          : t`Replay the game of ${{ player: props.player }}`
      }
    >
      <Icon name="play" />
    </a>
  </td>
);
